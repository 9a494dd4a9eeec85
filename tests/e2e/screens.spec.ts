import { manyResults, resultOf, rowsFor } from '../progress/results.ts';
import { arrive, button, expect, fixSeed, match, radio, test } from './app.ts';
import { inEachFold } from './folds.ts';
import { passGate } from './gate.ts';
import { ADA, openWith } from './planted.ts';
import { PLAYERS, playToTheEnd, startShortMatch } from './players/index.ts';
import { expectTidy, PHONE_VIEWS, VIEWS } from './tidy.ts';

const MARKUP = '<img src=x onerror="ran=1"><ins>Bo</ins>';
const LONG_WORD = 'W'.repeat(100);
const RIGHT_TO_LEFT = 'عبد الرحمن بن محمد שלום';
const EMOJI = '👩‍👩‍👧‍👦🦄🏳️‍🌈🎲🐉🧸';
const TEXTS = [MARKUP, RIGHT_TO_LEFT, EMOJI, LONG_WORD];
const MIXED = `${RIGHT_TO_LEFT} ${MARKUP} ${EMOJI}`;

/** The long word is the hardest to fit, and meets every view. */
const NARROW_VIEWS = VIEWS.filter(({ width, textSize }) => width <= 360 && !textSize);

function pastOf(id) {
  const results = manyResults(id, 6);
  const otherGames = Object.keys(PLAYERS).filter((game) => !results.some((result) => result.game === game));
  return [...results, ...otherGames.map((game) => resultOf(id, game, game, { endedAt: 0 }))];
}

/** Two players with awkward names, each with a past in every game. The long word is playing. */
function openAsFamily(page) {
  const [first, second] = [ADA.id, 'other'].map((id) => rowsFor(id, pastOf(id)));
  return openWith(page, 'players', {
    profiles: [
      { ...ADA, name: LONG_WORD },
      { ...ADA, id: 'other', name: MIXED, createdAt: ADA.createdAt + 1 },
    ],
    stores: Object.fromEntries(
      Object.keys(first).map((store) => [store, [...first[store], ...second[store]]]),
    ),
  });
}

async function playAs(page, name) {
  await page.goto('./#/players');
  await page.locator('.player', { hasText: name }).click();
  await expect(page.getByRole('link', { name: 'change player' })).toHaveText(name);
}

test.beforeEach(({ page }) => fixSeed(page, 5));

test('the first visit holds an awkward name', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('textbox', { name: 'Name' }).fill(LONG_WORD);
  await expectTidy(page, 'first visit');
  await radio(page, 'Fox').check();
  await button(page, "Let's play").click();
  await expect(page.getByRole('link', { name: 'change player' })).toHaveText(LONG_WORD);
});

test('every page holds awkward names', async ({ page }) => {
  await openAsFamily(page);
  for (const name of [MIXED, LONG_WORD]) {
    await playAs(page, name);
    await expectTidy(page, `home for ${name}`, name === LONG_WORD ? VIEWS : NARROW_VIEWS);
  }

  const landmarks = {
    players: button(page, 'Add a player'),
    settings: button(page, 'Back up'),
    about: page.getByRole('heading', { name: 'About', level: 1 }),
    'grown-ups': page.getByText('What is'),
  };
  for (const [route, landmark] of Object.entries(landmarks)) {
    await page.goto(`./#/${route}`);
    await landmark.waitFor();
    await expectTidy(page, route);
  }
  await passGate(page);
  await page.getByText(MARKUP).first().waitFor();
  await expectTidy(page, 'past the gate');

  await page.goto('./#/stats');
  await inEachFold(page, (title) => expectTidy(page, title));

  await page.goto('./#/dice');
  for (const view of ['Faces', 'Products', 'Settling']) {
    await radio(page, view).check();
    await page.locator('.dice-tray [role=img]').waitFor();
    await expectTidy(page, view);
  }
  await page.locator('.dice-choice').click();
  await expectTidy(page, 'which rolls');
});

for (const game of Object.keys(PLAYERS)) {
  test(`${game} holds awkward names`, async ({ page }) => {
    await openAsFamily(page);
    for (const name of [MIXED, LONG_WORD]) {
      await playAs(page, name);
      await page.goto(`./#/${game}`);
      await button(page, 'Start').waitFor();
      if (await radio(page, 'Friend').count()) await radio(page, 'Friend').check();
      if (name === LONG_WORD) await expectTidy(page, 'setup');
      await startShortMatch(page, game);
      await PLAYERS[game].move(page);
      await expectTidy(page, `match for ${name}`, name === LONG_WORD ? VIEWS : NARROW_VIEWS);
    }

    await button(page, 'Leaderboard').click();
    await page.getByRole('dialog').getByText(MARKUP).first().waitFor();
    await expectTidy(page, 'leaderboard');
    await button(page, 'Close').click();
    await playToTheEnd(page, game);
    await expectTidy(page, 'ending');
  });
}

for (const [kind, title] of Object.entries({
  markup: MIXED,
  long: LONG_WORD,
})) {
  test(`a deck of awkward text, with a ${kind} title, is previewed and played`, async ({ page }) => {
    const questions = TEXTS.map((question) => ({ question, options: TEXTS, answer: question }));
    const buffer = Buffer.from(JSON.stringify({ version: 1, category: title, questions }));
    await arrive(page, 'decks', MARKUP);
    await page.getByLabel('Choose files').setInputFiles({ name: 'deck.json', mimeType: '', buffer });
    await button(page, 'Add deck').waitFor();
    await expectTidy(page, 'preview');
    await button(page, 'Add deck').click();
    await button(page, 'Play it in Trivia').waitFor();
    await expectTidy(page, 'decks');
    await button(page, 'Play it in Trivia').click();
    await button(page, 'Start').waitFor();
    await expectTidy(page, 'setup');

    await button(page, 'Start').click();
    for (const text of TEXTS) await expect(match(page)).toContainText(text);
    while (await PLAYERS.trivia.move(page)) await expectTidy(page, 'round', PHONE_VIEWS);
    await expectTidy(page, 'ending');
  });
}

test('a notice above a match leaves the next action in view', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await arrive(page);
  for (const game of Object.keys(PLAYERS)) {
    await startShortMatch(page, game);
    await expect(page.getByRole('alert')).toContainText('Progress is not being kept');
    await expectTidy(page, game, PHONE_VIEWS);
  }
});
