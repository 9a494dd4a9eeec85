import { readFile } from 'node:fs/promises';
import { DATABASE_VERSION } from '../../src/storage/schema.ts';
import { rankingKey } from '../../src/storage/scores.ts';
import { deck, profile, score } from '../backup/samples.ts';
import { GAMES } from '../games.ts';
import { resultOf, rowsFor } from '../progress/results.ts';
import { createDatabase, frozenDatabase } from '../storage/frozen.ts';
import { button, expect, match, test } from './app.ts';
import { unfold } from './folds.ts';
import { passGate } from './gate.ts';
import { playToTheEnd } from './players/index.ts';

// Every object has these, or they lead to such a name once a prefix is taken off.
const WORDS = ['__proto__', 'constructor', 'toString', 'friend-constructor', 'constructor-3x3'];
const NONSENSE = /function|native code|\[object|undefined|NaN/;

const keyedBy = (value) => Object.fromEntries(WORDS.map((word) => [word, value]));
const inEveryGame = (value) => Object.fromEntries([...GAMES, ...WORDS].map((game) => [game, value]));

function playerCalled(word, place) {
  const fields = ['level', 'theme', 'opponent', 'friendId', 'deckId', 'length', 'subject', 'goal', ...WORDS];
  return profile(word, word, {
    avatar: word,
    createdAt: place,
    choices: inEveryGame(Object.fromEntries(fields.map((field) => [field, word]))),
    fixedLevels: inEveryGame(word),
  });
}

function pastOf(player) {
  return WORDS.flatMap((word, lap) =>
    [...GAMES, word].map((game, index) => {
      const seat = {
        name: word,
        avatar: word,
        level: word,
        outcome: 'win',
        counts: keyedBy(1),
        answers: [{ item: word, right: true }],
      };
      const rival = lap % 2 === 0 ? seat : undefined;
      return resultOf(player, -lap * 10 - index, game, { ending: word, variant: word, seat, rival });
    }),
  );
}

/** Each game's frozen save, with the word in each of its seats. */
function savesOf(word) {
  return frozenDatabase(DATABASE_VERSION).stores.saves.map(([, save]) => {
    const seats = save.state.seats.map((seat, place) => ({
      ...seat,
      name: word,
      avatar: word,
      level: word,
      profileId: place === 0 ? word : null,
    }));
    return [
      `${word}/${save.game}`,
      { ...save, profileId: word, writer: word, state: { ...save.state, seats } },
    ];
  });
}

async function plant(page, player) {
  const scores = WORDS.map((word) => ({ ...score(word, { name: word, deck: word }), profileId: word }));
  const settings = {
    ...keyedBy(1),
    playerId: player,
    theme: player,
    hiddenGames: [...WORDS, 'settings', 'grown-ups'],
    chosenAt: keyedBy(1),
  };
  const stores = {
    ...rowsFor(player, pastOf(player)),
    profiles: WORDS.map((word, place) => [word, playerCalled(word, place)]),
    saves: savesOf('constructor'),
    decks: WORDS.map((word) => [
      word,
      { ...deck(word, word), questions: [{ question: word, options: WORDS, answer: word }] },
    ]),
    scores: scores.map((row) => [row.id, row]),
    ranking: scores.map((row) => [rankingKey(row), row.id]),
    setAside: [],
    device: [],
  };
  await page.goto('./licences.txt');
  // Playwright drops a key called __proto__ from what it passes to a page, so the rows go as text.
  const text = JSON.stringify({ version: DATABASE_VERSION, stores });
  await page.evaluate(`(${createDatabase})(JSON.parse(${JSON.stringify(text)}))`);
  await page.evaluate(
    (json) => localStorage.setItem('pocket-playroom:settings', json),
    JSON.stringify(settings),
  );
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const shared = [Object.prototype, Object, Object.prototype.toString];
    const names = () => shared.flatMap(Object.getOwnPropertyNames);
    const before = names();
    window.addedToEveryObject = () => names().filter((name) => !before.includes(name));
  }),
);

async function expectSound(page, landmark) {
  await expect(landmark.first()).toBeAttached();
  expect(await page.evaluate(() => window.addedToEveryObject())).toEqual([]);
  expect(await page.locator('#app').innerHTML()).not.toMatch(NONSENSE);
}

const goTo = (page, route) => page.evaluate((hash) => void (location.hash = hash), `#/${route}`);

test('names that every object has are plain text on every page, and only games can be hidden', async ({
  page,
}) => {
  await plant(page, '__proto__');
  await page.goto('./#/constructor');
  await expectSound(page, page.getByRole('link', { name: '__proto__' }));

  const landmarks = {
    settings: button(page, 'Back up'),
    players: button(page, 'Add a player'),
    decks: page.getByText('friend-constructor'),
    about: page.getByRole('heading', { name: 'About', level: 1 }),
    'grown-ups': page.getByText('What is'),
  };
  for (const [route, landmark] of Object.entries(landmarks)) {
    await goTo(page, route);
    await expectSound(page, landmark);
  }
  await passGate(page);
  await expectSound(page, page.getByRole('heading', { name: 'Grown-ups', level: 1 }));

  await goTo(page, 'decks');
  await button(page, 'Edit __proto__').click();
  await expectSound(page, page.getByRole('textbox'));

  await goTo(page, 'stats');
  const folds = {
    'Times tables': page.locator('button.fact'),
    Trivia: page.getByRole('row', { name: '__proto__ 1 of 1 100%' }),
    History: page.locator('.results li'),
    Report: page.locator('.report'),
  };
  for (const [title, landmark] of Object.entries(folds)) {
    await unfold(page, title);
    await expectSound(page, landmark);
  }
  for (const chip of await page.locator('.progress-games').getByRole('radio').all()) {
    await chip.check();
    await expectSound(page, page.locator('.results li'));
  }
  const [csv] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()]);
  expect(await readFile(await csv.path(), 'utf8')).not.toMatch(NONSENSE);

  for (const game of GAMES) {
    await goTo(page, '');
    await expect(button(page, 'Start')).toHaveCount(0);
    await goTo(page, game);
    await expectSound(page, button(page, 'Start'));
  }

  // The player's choice is the deck called __proto__.
  await goTo(page, 'trivia');
  await expectSound(page, page.locator('[aria-labelledby=trivia-scores]'));
  await button(page, 'Start').click();
  await playToTheEnd(page, 'trivia');
  await expectSound(page, page.locator('.finale'));
  await goTo(page, 'stats');
  await unfold(page, 'Trivia');
  await expectSound(page, page.getByRole('row', { name: /^__proto__ \d of 2/ }));
});

test('and in every saved game', async ({ page }) => {
  await plant(page, 'constructor');
  await page.goto('./');
  for (const [, { game }] of savesOf('constructor')) {
    await goTo(page, game);
    await expectSound(page, match(page).and(page.locator(`[data-game=${game}]`)));
  }
});
