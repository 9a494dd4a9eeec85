import { readFileSync } from 'node:fs';
import { profile } from '../backup/samples.ts';
import {
  arrive,
  button,
  expect,
  fixSeed,
  match,
  offlineCopy,
  radio,
  reach,
  resultsStored,
  storedRows,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { offeredLink, openLink, paste } from './parcels.ts';
import { openWith } from './planted.ts';
import { PLAYERS } from './players/index.ts';
import { factShown } from './players/practice.ts';
import { expectTidy, PHONE_VIEWS } from './tidy.ts';

const FROZEN = JSON.parse(readFileSync('tests/fixtures/formats/challenges-v1.json', 'utf8'));
const frozen = (kind) => FROZEN.find((each) => each.kind === kind);

const PAUSE_BETWEEN_QUESTIONS_MS = 1000;

async function answerAgainstTheClock(page) {
  if ((await reach(page, 'asking', 'finished')) === 'finished') return false;
  const [a, b] = await factShown(page);
  await page.getByLabel('Product').fill(String(a * b));
  await page.keyboard.press('Enter');
  await page.clock.runFor(PAUSE_BETWEEN_QUESTIONS_MS);
  return true;
}

/** Each plays without chance, so the same game gives the same score. */
const GAMES = {
  array: {
    async choose(page) {
      await radio(page, 'Solo').check();
      await PLAYERS.array.shorten(page);
    },
    move: PLAYERS.array.move,
  },
  memory: { move: PLAYERS.memory.move },
  trivia: { move: PLAYERS.trivia.move },
  practice: { choose: (page) => radio(page, 'Beat the clock').check(), move: answerAgainstTheClock },
};

const unhurried = (name) => profile(name, name, { learning: { answerSeconds: null } });

const bestsIn = async (page) =>
  (await storedRows(page, 'totals')).flatMap(({ variants }) =>
    Object.values(variants).map(({ best }) => best),
  );

for (const [game, { choose, move }] of Object.entries(GAMES)) {
  test(`${game} is sent to a friend, who plays it through a reload and is compared`, async ({
    page,
    otherDevice,
  }) => {
    await fixSeed(page, 5);
    await page.clock.install();
    await openWith(page, game, { profiles: [unhurried('Ada')] });
    await choose?.(page);
    await button(page, 'Start').click();
    while (await move(page));
    await button(page, 'Challenge a friend').click();
    const link = await offeredLink(page);
    await expect(page.getByRole('figure', { name: 'Short code' })).toContainText(/\w{3}-\w{3}-\w{3}/);
    await expectAccessible(page);
    await expectTidy(page, 'sending', PHONE_VIEWS);

    const friend = await otherDevice();
    await friend.clock.install();
    await openWith(friend, '', { profiles: [unhurried('Bo')] });
    await openLink(friend, link);
    await expect(friend.getByText('Score to beat')).toBeVisible();
    await expectAccessible(friend);
    await expectTidy(friend, 'the preview', PHONE_VIEWS);
    expect(await storedRows(friend, 'saves')).toEqual([]);
    await button(friend, 'Start').click();
    await match(friend).waitFor();
    await friend.reload();
    await expect(friend.locator('h1')).toHaveText(/^To beat: \d+$/);
    if (game === 'memory') await expect(button(friend, 'Restart')).toBeDisabled();
    while (await move(friend));

    await expect(friend.getByText('A tie! Well played!')).toBeVisible();
    await expect(friend.locator('.challenge-versus li')).toContainText(['You', 'Friend']);
    if (game === 'array') await expect(friend.locator('.array-quilt')).toHaveCount(2);
    await expectAccessible(friend);
    await expectTidy(friend, 'the ending', PHONE_VIEWS);
    // Practice is played faster than a slow device stores its moves, and the result waits behind them.
    for (const device of [page, friend]) await resultsStored(device, 1, { timeout: 90_000 });
    expect((await storedRows(friend, 'results'))[0].seats[0].outcome).not.toBe('loss');
    expect(await bestsIn(friend)).toEqual([null]);
    expect(await bestsIn(page)).toEqual([expect.any(Number)]);

    await button(friend, 'Play again').click();
    await expect.poll(() => storedRows(friend, 'saves')).toHaveLength(1);
    expect((await storedRows(friend, 'saves'))[0]).not.toHaveProperty('challenge');
  });
}

test.describe('with no signal', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a code from a board is typed, with a slip and then without', async ({ page, server }) => {
    const { body, game } = frozen('Beat the clock');
    await arrive(page);
    await offlineCopy(page);
    server.stop();
    await page.goto('./#/settings');
    await page.getByRole('link', { name: 'Scan', exact: true }).click();
    const slip = body.code.replace(/.$/, (last) => (last === 'X' ? 'Y' : 'X'));
    await paste(page, slip);
    await expect(page.getByRole('alert')).toContainText('has a slip in it');
    await button(page, 'Back to scanning').click();
    await expect(page.getByRole('textbox', { name: 'Link or code' })).toHaveValue(slip);
    await paste(page, body.code.toLowerCase().replaceAll('-', ' '));
    await button(page, 'Start').click();
    await reach(page, 'asking');
    expect((await factShown(page)).join('×')).toBe(game.split(' ')[0]);
  });
});
