import { button, expect, fixSeed, match, radio, reach, seeThroughTapCover, storedRows, test } from './app.ts';
import { openWith } from './planted.ts';
import { diceShown, move as arrayMove } from './players/array.ts';
import { PLAYERS, startShortMatch } from './players/index.ts';

/** A turn or two of any game. tests/machines/contract.ts restarts the machines after every step of whole matches. */
const MOVES = 6;

/** What a match has stored, less whatever differs between two sittings: ids and times. */
async function storedPlay(page) {
  const rows = [
    ...(await storedRows(page, 'saves')).map(({ state }) => state),
    ...(await storedRows(page, 'results')),
  ];
  return JSON.parse(JSON.stringify(rows), (key, value) =>
    /^(id|profileId|trail|endedAt|ms|[a-z]+Ms)$/.test(key) ? undefined : value,
  );
}

for (const game of Object.keys(PLAYERS)) {
  test(`${game}, reloaded after every move, stands as it does undisturbed`, async ({
    page,
    browser,
    baseURL,
  }) => {
    const calm = await browser.newPage({ baseURL });
    await seeThroughTapCover(calm);
    for (const tab of [calm, page]) {
      await fixSeed(tab, 11);
      await openWith(tab, game);
      await startShortMatch(tab, game);
    }
    await expect.poll(() => storedRows(calm, 'saves')).toHaveLength(1);
    const dealt = await storedPlay(calm);

    for (let moves = 0; moves < MOVES && (await PLAYERS[game].move(calm)); moves++) {
      await PLAYERS[game].move(page);
      await page.reload();
      await match(page).or(button(page, 'Start')).waitFor();
    }
    // The computer may still be taking its turn in either.
    await expect(async () => {
      const expected = await storedPlay(calm);
      expect(expected).not.toEqual(dealt);
      expect(await storedPlay(page)).toEqual(expected);
    }).toPass({ timeout: 30_000 });
    await calm.close();
  });
}

test('a move made in the same instant as a reload is kept', async ({ page }) => {
  await openWith(page, 'array');
  await startShortMatch(page, 'array');
  // A transaction that never ends holds the move's own write up until the page has gone.
  await page.evaluate(async () => {
    const database = await new Promise(
      (resolve) => (indexedDB.open('pocket-playroom').onsuccess = ({ target }) => resolve(target.result)),
    );
    const store = database.transaction('saves', 'readwrite').objectStore('saves');
    const spin = () => (store.count().onsuccess = spin);
    spin();
  });
  await button(page, 'Roll').click();
  await reach(page, 'marking');
  const dice = await diceShown(page);
  await page.reload();
  await expect(match(page)).toHaveAttribute('data-state', 'marking');
  expect(await diceShown(page)).toEqual(dice);
});

test('a move is kept if the page goes before its write has begun', async ({ page }) => {
  await openWith(page, 'array');
  await startShortMatch(page, 'array');
  await expect.poll(() => storedRows(page, 'saves')).toHaveLength(1);
  // In one task, so the write has had no chance to start: the roll, then what a closing page is told.
  const leftBehind = await button(page, 'Roll').evaluate((roll) => {
    roll.click();
    dispatchEvent(new Event('pagehide'));
    return Object.values(localStorage).map((json) => JSON.parse(json)?.save?.state.dice);
  });
  await reach(page, 'marking');
  expect(leftBehind).toContainEqual(await diceShown(page));
});

test.describe('with its animations', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test("a page closed mid-roll, and at each step of the computer's turn, goes on", async ({
    page,
    context,
  }) => {
    await context.clock.install();
    await openWith(page, 'array');
    await radio(page, 'Hard').check();
    await button(page, 'Start').click();
    await reach(page, 'rolling');
    // Time moves only when it is wound, so each close falls in just the state that it names.
    await context.clock.pauseAt(Date.now() + 60_000);
    const state = () => match(page).getAttribute('data-state');
    const windTo = async (wanted) => {
      for (let steps = 0; steps < 30 && (await state()) !== wanted; steps++) await context.clock.runFor(150);
      expect(await state()).toBe(wanted);
    };
    const closeIn = async (wanted, opensIn) => {
      await windTo(wanted);
      await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
      page = await context.newPage();
      await page.goto('./#/array');
      await expect(match(page)).toHaveAttribute('data-state', opensIn);
      // The views begin to listen after the first frame.
      await context.clock.runFor(50);
    };

    await button(page, 'Roll').click();
    await closeIn('tumbling', 'marking');
    for (let moves = 0; moves < 3; moves++) await arrayMove(page);
    await closeIn('thinking', 'thinking');
    await closeIn('tumbling', 'placing');
    await closeIn('placing', 'placing');
    await closeIn('settling', 'settling');
    await windTo('rolling');

    const savedState = async () => (await storedRows(page, 'saves'))[0].state;
    await expect.poll(async () => (await savedState()).blocks.map(({ seat }) => seat)).toEqual([0, 1]);
    expect((await savedState()).players.map(({ rolls }) => rolls.length)).toEqual([1, 1]);
  });
});
