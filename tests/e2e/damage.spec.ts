import { DATABASE_VERSION, STORE_NAMES } from '../../src/storage/schema.ts';
import { frozenDatabase } from '../storage/frozen.ts';
import { button, expect, match, radio, storedRows, test } from './app.ts';
import { inEachFold, unfold } from './folds.ts';
import { plantFrozenDatabase } from './frozen-database.ts';
import { passGate } from './gate.ts';
import { PLAYERS } from './players/index.ts';

const SOUND = frozenDatabase(DATABASE_VERSION);
const { playerId } = JSON.parse(SOUND.localStorage['pocket-playroom:settings']);
const JUNK = [null, 'torn', 7, [], {}];

/** Junk, and copies of a sound row that each lack one field. */
function damagedLike(row) {
  return [
    ...JUNK,
    ...Object.keys(typeof row === 'object' ? row : {}).map((field) => ({ ...row, [field]: null })),
  ];
}

/** The frozen database, with damage beside its rows and wherever a screen looks one up. */
function damagedDatabase() {
  const stores = structuredClone(SOUND.stores);
  const add = (store, prefix, rows) => stores[store].push(...rows.map((row, at) => [`${prefix}${at}`, row]));
  const result = { ...SOUND.stores.results[0][1], id: 'bad', endedAt: 0 };
  const [seat] = result.seats;
  const seatings = [[], [{ ...seat, profileId: null }], ...damagedLike(seat).map((damaged) => [damaged])];
  const results = [...seatings.map((seats) => ({ ...result, seats })), ...damagedLike(result)];
  add('results', 'bad', results);
  for (const list of ['*', ...Object.keys(PLAYERS)]) {
    add('history', `${playerId}/${list}/z/`, [...JUNK, ...results.map((_, at) => `bad${at}`)]);
  }
  const scores = damagedLike(SOUND.stores.scores[0][1]);
  add('scores', 'bad', scores);
  add('ranking', '0/', [...JUNK, ...scores.map((_, at) => `bad${at}`)]);
  add('profiles', 'bad', JUNK);
  stores.profiles.push(['bare', { id: 'bare', name: 'Bare' }]);
  add('decks', 'bad', [...JUNK, { id: 'bad5', category: 'Bad', questions: [null] }]);
  Object.keys(PLAYERS).forEach((game, at) => {
    const junk = JUNK[at % JUNK.length];
    stores.totals.push([`bare/${game}`, junk]);
    stores.device.push([`ending/bare/${game}`, junk]);
    stores.saves.push([`gone/${game}`, junk]);
    add('setAside', `${playerId}/${game}/waiting-`, JUNK);
  });
  add('device', 'unsaved-deck/', JUNK);
  stores.device.push(['pasted-questions', 7], ['scores-file', 'torn']);
  return { ...SOUND, stores };
}

/** What a restore by the first release could leave. Chromium stores it, and then reads it as null. */
function plantDeepProfile() {
  const choices = JSON.parse(`${'{"a":'.repeat(2500)}1${'}'.repeat(2500)}`);
  return new Promise((resolve) => {
    indexedDB.open('pocket-playroom').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('profiles', 'readwrite');
      transaction.objectStore('profiles').put({ id: 'deep', name: 'Deep', choices }, 'deep');
      transaction.oncomplete = () => resolve(database.close());
    };
  });
}

test('with damaged rows in every store, every screen opens and shows the sound ones', async ({ page }) => {
  const damaged = damagedDatabase();
  await plantFrozenDatabase(page, damaged);
  await page.evaluate(plantDeepProfile);
  const open = async (route, sight) => {
    await page.goto(`./#/${route}`);
    await expect(sight.first(), route).toBeVisible();
  };

  await open('', page.getByRole('link', { name: /Continue/ }));
  await open('settings', button(page, 'Back up'));
  await open('decks', page.getByText('Mixed bag'));
  await open('players', button(page, 'Edit Bare'));
  await expect(page.getByRole('button', { name: /^Edit/ })).toHaveCount(SOUND.stores.profiles.length + 1);
  await open('dice', page.locator('.dice-bars'));
  await radio(page, 'Settling').check();
  await expect(page.locator('.dice-lines')).toBeVisible();
  await open('stats', page.getByText('What was played'));
  await inEachFold(page, () => {});
  await unfold(page, 'History');
  await expect(page.locator('.results li').nth(5)).toBeVisible();
  for (const game of Object.keys(PLAYERS)) {
    await page.goto(`./#/${game}`);
    const isSaved = SOUND.stores.saves.some(([key]) => key === `${playerId}/${game}`);
    if (!isSaved) await button(page, 'Start').click();
    await expect(match(page)).toHaveAttribute('data-game', game);
    await button(page, 'Leaderboard').click();
    await expect(page.locator('.results li').first(), game).toBeVisible();
  }
  // An ending is dropped once its game has gone on.
  for (const store of STORE_NAMES.filter((name) => name !== 'device')) {
    expect((await storedRows(page, store)).length, store).toBeGreaterThanOrEqual(
      damaged.stores[store].length,
    );
  }

  await open('grown-ups', page.getByRole('dialog'));
  await passGate(page);
  await button(page, 'Delete Ada').click();
  await page.getByRole('textbox').fill('Ada');
  await button(page, 'Delete for good').click();
  // The player with the barest profile, and nothing but damage, is next.
  await expect(page.getByRole('link', { name: 'Bare' })).toBeVisible();
  await open('stats', page.getByRole('heading', { name: 'Progress' }));
  for (const game of Object.keys(PLAYERS)) {
    await page.goto(`./#/${game}`);
    await button(page, 'Start').click();
    await expect(match(page)).toHaveAttribute('data-game', game);
    await PLAYERS[game].move(page);
  }
});
