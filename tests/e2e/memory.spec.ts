import { memoryLogic } from '../../machines/memory/logic.ts';
import { range } from '../../machines/shared/list.ts';
import {
  button,
  expect,
  fixSeed,
  match,
  radio,
  reach,
  resultsStored,
  said,
  storedRows,
  storeRows,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { passGate } from './gate.ts';
import { ADA, openWith } from './planted.ts';
import { card, cardsShown, move } from './players/memory.ts';

const SEED = 7;

/** The board that the seed deals, as pairs of indices. */
function pairsDealt(level, theme) {
  const { cards } = memoryLogic.begin({ level, theme }, [{}], SEED, 0);
  return [...new Set(cards.map(({ value }) => value))].map((value) =>
    range(cards.length).filter((index) => cards[index].value === value),
  );
}

const PAIRS = pairsDealt('easy', 'animals');
const MISS = [PAIRS[0][0], PAIRS[1][0]];
const OTHER_MISS = [PAIRS[2][0], PAIRS[3][0]];

const faceDown = (page) => page.locator('[aria-label$="face down"]');
const faceUp = async (page) =>
  (await cardsShown(page)).filter(({ status }) => status === 'up').map(({ index }) => index);
const turns = (page) => page.locator('.memory-turns b');
const stars = (page, count) => page.getByRole('img', { name: `${count} of 5 stars` });
const trophy = (page) => page.getByRole('img', { name: 'Trophy' });

async function start(page) {
  await fixSeed(page, SEED);
  await openWith(page, 'memory');
  await button(page, 'Start').click();
  await reach(page, 'choosing');
}

const centres = (page) =>
  page
    .locator('.memory-card')
    .evaluateAll((all) =>
      all
        .map((one) => one.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    );

async function tap(page, ...indices) {
  const places = await centres(page);
  for (const { x, y } of indices.flat(2).map((index) => places[index])) await page.touchscreen.tap(x, y);
}

async function pick(page, part, choice, checkPicker) {
  await page.getByRole('button', { name: `${part}:` }).click();
  await radio(page, choice).check();
  await checkPicker?.(page);
  const oldCard = await page.locator('.memory-card').first().elementHandle();
  await button(page, 'Play').click();
  // The button names the choice at once, before the deal.
  await oldCard.waitForElementState('hidden');
  await expect(button(page, `${part}: ${choice}`)).toBeVisible();
}

/** From here on, the page's timers run only when the test says. */
async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

test('plays to the end by keyboard alone, and says what happens', async ({ page }) => {
  await start(page);
  await stopTime(page);
  await expect(card(page, 0)).toBeFocused();
  await expect(said(page)).toHaveText('Tap a card.');

  let cursor = 0;
  /** Turns a card, and gives its name. */
  async function turn(next) {
    const down = Math.floor(next / 2) - Math.floor(cursor / 2);
    const rows = range(Math.abs(down)).map(() => (down > 0 ? 'ArrowDown' : 'ArrowUp'));
    for (const key of ['Home', ...rows, ...range(next % 2).map(() => 'ArrowRight'), 'Enter'])
      await page.keyboard.press(key);
    cursor = next;
    return card(page, next).getAttribute('aria-label');
  }

  expect(await turn(MISS[0])).toBe('Card 1, panda');
  await expect(said(page)).toHaveText('Panda. Find its match.');
  await turn(MISS[1]);
  await expect(said(page)).toHaveText('Octopus. Try again.');
  await page.clock.runFor(2000);
  await expect(faceDown(page)).toHaveCount(8);
  await expect(said(page), 'the voice is not cut short').toHaveText('Octopus. Try again.');
  await turn(PAIRS[0][1]);
  expect(await turn(PAIRS[0][0])).toBe('Card 1, panda, matched');
  await page.clock.runFor(1000);
  await reach(page, 'choosing');
  await expect(said(page)).toHaveText('A pair: panda! 3 to go.');
  for (const index of PAIRS.slice(1).flat()) await turn(index);
  await page.clock.runFor(2000);
  await expect(said(page)).toHaveText(/^A pair: \w+! New best!$/);
  await expect(button(page, 'Play again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(faceDown(page)).toHaveCount(8);
  await expect(card(page, 0)).toBeFocused();
});

test('only a new best earns the trophy, best stars belong to a level, and a deal is remembered', async ({
  page,
}) => {
  await start(page);
  await expect(stars(page, 0)).toBeVisible();
  await tap(page, MISS, OTHER_MISS, MISS, OTHER_MISS, PAIRS);
  await expect(page.getByRole('dialog', { name: 'New best!' })).toContainText('4 pairs in 8 turns.');
  await expect(stars(page, 4)).toBeVisible();
  await expect(trophy(page)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Play again').click();
  await expect(turns(page)).toHaveText('0');
  await tap(page, MISS, OTHER_MISS, MISS, OTHER_MISS, PAIRS);
  await expect(page.getByRole('dialog', { name: 'Well done!' })).toBeVisible();
  await expect(stars(page, 4)).toBeVisible();
  await expect(trophy(page)).toHaveCount(0);
  await button(page, 'Close').click();
  await expect(button(page, 'Play again')).toHaveCount(1);

  await pick(page, 'Theme', 'Times', expectAccessible);
  await expect(stars(page, 4)).toBeVisible();
  await tap(page, pairsDealt('easy', 'times')[0]);
  await pick(page, 'Level', 'Medium', expectAccessible);
  await expect(faceDown(page)).toHaveCount(12);
  await expect(stars(page, 0)).toBeVisible();

  const [first, ...others] = pairsDealt('medium', 'times');
  await tap(page, first);
  await page.reload();
  await expect(faceDown(page)).toHaveCount(10);
  await tap(page, others);
  await expect(page.locator('[aria-label*="×"][aria-label$="matched"]')).toHaveCount(6);
  await expect.poll(() => storedRows(page, 'saves')).toEqual([]);
  // An ending is kept until it has been shown and left.
  await expect(page.getByRole('dialog', { name: 'New best!' })).toBeVisible();
  await page.goto('./#/');
  await expect(match(page)).toHaveCount(0);
  await page.reload();
  await page.goto('./#/memory');
  await expect(radio(page, 'Medium')).toBeChecked();
  await expect(radio(page, 'Times')).toBeChecked();
});

test('a child under five starts on four cards, is led by the hand, and is later offered six', async ({
  page,
}) => {
  await fixSeed(page, SEED);
  await openWith(page, 'memory', { profiles: [{ ...ADA, age: 'under-5' }] });
  await expect(faceDown(page)).toHaveCount(4);
  await expect(page.locator('.hand svg')).toBeVisible();
  await tap(page, pairsDealt('tiny', 'animals'));
  await expect(stars(page, 5)).toBeVisible();
  await expect(button(page, 'More cards')).toHaveCount(0);

  await button(page, 'Play again').click();
  await expect(faceDown(page)).toHaveCount(4);
  await expect(page.locator('.hand')).toHaveCount(0);
  await tap(page, pairsDealt('tiny', 'animals'));
  await expect(button(page, 'More cards')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'More cards').click();
  await expect(faceDown(page)).toHaveCount(6);
  await expect.poll(async () => (await storedRows(page, 'profiles'))[0].choices.memory?.level).toBe('small');

  // A stray choice of the largest board is not what the tile deals next.
  await page.getByRole('button', { name: 'Level:' }).click();
  await page.getByRole('radio', { name: 'Insane' }).check();
  await button(page, 'Play').click();
  await expect(faceDown(page)).toHaveCount(24);
  await tap(page, pairsDealt('insane', 'animals'));
  await page.getByRole('dialog').getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Memory' }).click();
  await expect(faceDown(page)).toHaveCount(6);
});

test('a mismatch turns back at the next tap or on time, and leaves nothing behind', async ({ page }) => {
  await start(page);
  await page.goto('./#/settings');
  await radio(page, 'Slowly').check();
  await page.goto('./#/memory');
  await reach(page, 'choosing');
  await stopTime(page);
  await tap(page, MISS, OTHER_MISS[0]);
  expect(await faceUp(page)).toEqual([OTHER_MISS[0]]);
  await tap(page, OTHER_MISS[1]);
  await page.clock.runFor(2400);
  expect(await faceUp(page)).toHaveLength(2);
  await page.clock.runFor(200);
  await expect(faceDown(page)).toHaveCount(8);
  await expect(turns(page)).toHaveText('2');

  await test.step('face-down cards are alike in the page, even once they have been seen', async () => {
    const markup = await faceDown(page).evaluateAll((all) =>
      all.map((one) => one.outerHTML.replace(/Card \d+| tabindex="-?\d"| data-next-step="\w*"/g, '')),
    );
    expect(new Set(markup).size).toBe(1);
  });

  await test.step('a restart cuts short a flip, a mismatch or a pair', async () => {
    // Each round begins with the card that the last one left up.
    for (const index of [MISS[0], MISS[1], PAIRS[0][1]]) {
      await tap(page, index);
      await button(page, 'Restart').tap();
      await expect(faceDown(page)).toHaveCount(8);
      await expect(turns(page)).toHaveText('0');
      await tap(page, MISS[0]);
      await page.clock.runFor(5000);
      expect(await faceUp(page)).toEqual([MISS[0]]);
    }
  });
});

test.describe('with double taps guarded', () => {
  test.use({ waitsOutDoubleTaps: false });

  async function startWithTimeStopped(page) {
    await start(page);
    await expect(page.locator('.tap-cover')).toHaveCount(0);
    await stopTime(page);
  }

  test('a card takes a tap however it slides and whatever else is on the glass', async ({ page }) => {
    await startWithTimeStopped(page);
    await tap(page, 0, 0);
    await card(page, 0).dblclick();
    expect(await faceUp(page)).toEqual([0]);
    await expect(turns(page)).toHaveText('0');
    expect(await page.evaluate(() => String(getSelection()))).toBe('');
    const opensMenu = await card(page, 1).evaluate((one) =>
      one.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    );
    expect(opensMenu).toBe(false);

    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const fingers = (await centres(page)).map((centre, id) => ({ id, ...centre }));
    await touch('touchStart', fingers);
    await touch('touchEnd', [fingers[PAIRS[0][1]]]);
    await expect(page.locator('[aria-label$="matched"]')).toHaveCount(2);
    for (const finger of fingers.filter(({ id }) => id !== PAIRS[0][1])) {
      await touch('touchEnd', [finger]);
      expect((await faceUp(page)).length).toBeLessThanOrEqual(2);
    }
    await expect(turns(page)).toHaveText('4');

    await button(page, 'Restart').tap();
    await expect(faceDown(page)).toHaveCount(8);
    const { width } = await card(page, 0).boundingBox();
    const slideOffCard = async (beyond) => {
      await touch('touchStart', [fingers[0]]);
      await page.clock.runFor(2000);
      await touch('touchMove', [{ ...fingers[0], x: fingers[0].x + width / 2 + beyond }]);
      await touch('touchEnd', []);
      return faceUp(page);
    };
    expect(await slideOffCard(30)).toEqual([]);
    expect(await slideOffCard(8)).toEqual([0]);
  });

  test('the win dialog outlasts taps and keys that were meant for the cards', async ({ page }) => {
    const dialog = page.getByRole('dialog', { name: 'New best!' });
    await startWithTimeStopped(page);
    await tap(page, PAIRS);
    await page.clock.runFor(1000);
    await button(page, 'Play again').tap({ force: true });
    await page.touchscreen.tap(20, 20);
    await resultsStored(page, 1);
    await expect(dialog, 'after taps').toBeVisible();

    for (const key of ['Enter', 'Escape', 'Escape', 'Space']) await page.keyboard.press(key);
    await expect(dialog, 'after keys').toBeVisible();

    await page.clock.runFor(600);
    await button(page, 'Play again').tap();
    await expect(faceDown(page)).toHaveCount(8);
  });
});

test('with a friend, a pair earns another go, the most pairs wins, and their fixed level holds', async ({
  page,
}) => {
  await fixSeed(page, SEED);
  const ben = {
    ...ADA,
    id: 'ben',
    name: 'Ben',
    createdAt: ADA.createdAt + 1,
    fixedLevels: { memory: 'easy' },
  };
  await openWith(page, 'memory', { profiles: [ADA, ben] });
  await radio(page, 'Friend').check();
  await button(page, 'Start').click();
  await reach(page, 'choosing');
  await button(page, 'How to play').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const playing = page.locator('.score .playing');
  await tap(page, PAIRS[3], MISS[0]);
  await expect(playing).toContainText('Ada');
  await expectAccessible(page);
  await tap(page, MISS[1], PAIRS[2][0]);
  await expect(playing).toContainText('Guest');
  await tap(page, PAIRS[2][1], PAIRS.slice(0, 2));
  await expect(page.getByRole('dialog', { name: 'Guest wins!' })).toContainText('3 pairs');
  await expectAccessible(page);

  await button(page, 'Close').click();
  await button(page, 'New game').click();
  for (const choice of ['Hard', 'Ben']) await radio(page, choice).check();
  await expect(radio(page, 'Easy')).toBeChecked();
  await expect(radio(page, 'Hard')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await expect(button(page, 'Level: Easy, set by a grown-up')).toBeDisabled();
  await expect(faceDown(page)).toHaveCount(8);
});

test.describe('a deck as the theme', () => {
  const GREY = 'data:image/gif;base64,R0lGODlhAQABAIAAAMzMzAAAACwAAAAAAQABAAACAkQBADs=';
  const PEOPLE = ['Grandma', 'Rex', 'Uncle Tom'];
  const photos = PEOPLE.map((description, index) => ({
    image: `image-${String(index).repeat(32)}`,
    description,
  }));
  const question = { question: 'Who is this?', options: ['Yes', 'No'], answer: 'Yes' };
  const deckRow = (id, category, questions) => [id, { id, updatedAt: 1, version: 2, category, questions }];

  async function clearBoard(page) {
    while ((await cardsShown(page)).some(({ status }) => status === 'down')) await move(page);
    await reach(page, 'won');
    return [...new Set((await cardsShown(page)).map(({ face }) => face))];
  }

  test('a few photographs fill a fixed level, and their match outlasts the deck', async ({ page }) => {
    await openWith(page, 'memory', { profiles: [{ ...ADA, fixedLevels: { memory: 'easy' } }] });
    await button(page, 'More themes').click();
    await expect(radio(page, 'Counting')).toBeVisible();
    await expect(radio(page, 'Animals')).toBeFocused();

    await storeRows(
      page,
      'images',
      photos.map(({ image }) => [image, GREY]),
    );
    await storeRows(page, 'decks', [
      deckRow(
        'family',
        'Family',
        photos.map((picture) => ({ ...question, picture })),
      ),
      deckRow('plain', 'No pictures', [question]),
    ]);
    await page.reload();
    await radio(page, 'Family').check();
    await expect(radio(page, 'No pictures')).toHaveCount(0);
    await expect(page.getByText('Family has 3 pictures, so animals fill the rest.')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Start').click();
    await move(page);
    await expect.poll(async () => (await storedRows(page, 'saves'))[0]?.state.up).toHaveLength(1);

    await page.goto('./#/decks');
    await button(page, 'Delete Family').click();
    await passGate(page);
    await button(page, 'Delete deck').click();
    await expect.poll(() => storedRows(page, 'decks')).toHaveLength(1);
    await page.goto('./#/memory');
    await page.reload();
    await expect(button(page, 'Theme: Family')).toBeVisible();
    const faces = await clearBoard(page);
    expect(faces).toHaveLength(4);
    expect(faces).toEqual(expect.arrayContaining(PEOPLE));
    await expect(page.locator(`.memory-card img[src="${GREY}"]`)).toHaveCount(6);
    await expect.poll(() => storedRows(page, 'results')).toMatchObject([{ variant: 'easy' }]);

    await button(page, 'Play again').click();
    await expect(page.getByText('Those pictures have gone, so here are the animals.')).toBeVisible();
    await expect(button(page, 'Theme: Animals')).toBeVisible();
    await expect
      .poll(async () => (await storedRows(page, 'profiles'))[0].choices.memory.theme)
      .toBe('animals');
  });

  test("is what a small child's tile deals, and gives way to the animals if it cannot be fetched", async ({
    page,
  }) => {
    const choices = { memory: { theme: 'deck:picture-counting' } };
    await openWith(page, 'memory', { profiles: [{ ...ADA, age: 'under-5', choices }] });
    await expect(button(page, 'Theme: Counting')).toBeVisible();
    await move(page);
    await expect(said(page)).toHaveText(
      /^(One|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten|Hand).*\. Find its match\.$/,
    );
    await pick(page, 'Theme', 'Colours and shapes', expectAccessible);

    await page.route('**/decks/*', (route) => route.abort());
    await button(page, 'Restart').click();
    await expect(page.getByText('Those pictures could not be opened just now')).toBeVisible();
    await expect(button(page, 'Theme: Animals')).toBeVisible();
    expect((await storedRows(page, 'profiles'))[0].choices.memory.theme).toBe('deck:picture-colours');
  });
});

test('the whole board is on screen, in full rows of cards of 64 px or more', async ({ page }) => {
  await start(page);
  const screens = [
    [320, 568],
    [360, 640],
    [640, 360],
    [768, 1024],
    [1280, 800],
  ];
  for (const level of ['Tiny', 'Small', 'Easy', 'Medium', 'Hard', 'Insane']) {
    await pick(page, 'Level', level);
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      const measure = () =>
        faceDown(page).evaluateAll((all) => {
          const boxes = all.map((one) => one.getBoundingClientRect());
          const { scrollWidth, scrollHeight } = document.documentElement;
          const room = document.querySelector('.board').getBoundingClientRect();
          return {
            rowLengths: new Set(boxes.map((box) => boxes.filter(({ top }) => top === box.top).length)).size,
            tooSmall: boxes.filter((box) => Math.min(box.width, box.height) < 64).length,
            outside: boxes.filter((box) => box.bottom > room.bottom + 1 || box.right > room.right + 1).length,
            page: [scrollWidth, scrollHeight],
          };
        });
      await expect
        .poll(measure, { message: `${level} at ${width}×${height}` })
        .toEqual({ rowLengths: 1, tooSmall: 0, outside: 0, page: [width, height] });
    }
  }
});
