import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { linkTo } from '../parcels/samples.ts';
import { serve } from '../e2e/app.ts';
import { PHONE, PHONE_ON_ITS_SIDE } from './engine.ts';
import { firefox100 } from './firefox-100.ts';
import { firefox } from './firefox.ts';
import { visit } from './visit.ts';
import { webkit } from './webkit.ts';

const ENGINES = { 'firefox-100': firefox100, firefox, webkit };

const GAMES = readdirSync('src/games');
const CHALLENGE = { kind: 'challenge', body: { typed: 'A03-1C4-HKJ-H2P' } };
const OTHER_SCREENS = ['stats', 'dice', 'decks', 'players', 'grown-ups', 'settings', 'about'];
/** What to choose in a setup, where that makes for a shorter match. */
const CHOICES = { array: ['Solo'], pig: ['30'], memory: ['Easy'] };
/** The first two hold the same questions, which the app notices if it has read both correctly. The last has pictures. */
const DECKS = {
  'kahoot-layout.xlsx': 'Add deck',
  'semicolons-windows-1252.csv': 'Add again',
  '../formats/deck-v2.json': 'Add deck',
};
const FROZEN_BACKUP = resolve('tests/fixtures/formats/backup-v1.json');
const MOST_MOVES = 400;
const MOVES_BEFORE_A_LOOK = 2;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  engine: async ({}, use, { project }) => {
    const engine = await ENGINES[project.name]();
    console.log(engine.version);
    await use(engine);
    await engine.close();
  },
  app: async ({ engine }, use, info) => {
    const app = visit(engine);
    await use(app);
    if (info.status !== 'passed') await app.screenshot('failure');
  },
});

async function lookBothWays(app, name) {
  await app.look(name);
  await app.resize(PHONE_ON_ITS_SIDE);
  await app.look(`${name}-landscape`);
  await app.resize(PHONE);
}

async function playToTheEnd(app, game) {
  await app.go(game);
  for (const choice of CHOICES[game] ?? []) await app.press(choice);
  await app.waitFor('press', 'Start');
  await app.look(`${game}-setup`);
  await app.press('Start');
  await app.waitFor('isPlaying', game);
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    if (moves === MOVES_BEFORE_A_LOOK) await lookBothWays(app, game);
    const move = await app.waitFor('move');
    if (move === 'over') return lookBothWays(app, `${game}-end`);
    await app.perform(move);
  }
  throw new Error(`${game} did not end in ${MOST_MOVES} moves.`);
}

async function passGate(app) {
  await app.waitFor('says', 'What is');
  await app.look('gate');
  await app.press(await app.ask('gateAnswer'));
  await expect.poll(() => app.ask('says', 'What is')).toBe(false);
}

async function restore(engine, app, file, outcome) {
  await app.go('settings');
  await app.waitFor('press', 'Restore a backup');
  await engine.chooseFile('input[type="file"]', file);
  await app.waitFor('press', 'Restore');
  await app.look('backup-preview');
  await app.press('Restore');
  await app.waitFor('says', outcome);
}

test('after one visit, everything works offline', async ({ engine, app }) => {
  const server = await serve();

  await test
    .step('first visit', async () => {
      await app.open(server.url);
      await app.resize(PHONE);
      await app.press('Name');
      await engine.type('Ada');
      await app.press('Fox');
      await app.look('welcome');
      await app.press("Let's play");
      await app.waitFor('press', 'Settings');
      await app.waitFor('isReadyOffline');
    })
    .finally(server.stop);

  await test.step('reload with no server', async () => {
    await expect(fetch(server.url)).rejects.toThrow();
    await app.reload();
    await app.waitFor('says', 'Ada');
    await app.look('home');
  });

  for (const game of GAMES) await test.step(game, () => playToTheEnd(app, game));

  for (const [file, add] of Object.entries(DECKS)) {
    await test.step(`import ${file}`, async () => {
      await app.go('decks');
      await app.waitFor('press', 'Choose files');
      await engine.chooseFile('input[type="file"]', resolve('tests/fixtures/decks', file));
      await app.waitFor('press', add);
      await app.look('deck-preview');
      expect.soft(await engine.evaluate('scrollY'), 'a preview opens at its top').toBe(0);
      await app.press(add);
      await app.waitFor('says', 'is ready, with');
      await app.look('decks');
    });
  }

  await test.step('the deck editor', async () => {
    await app.press('Write a deck');
    await app.waitFor('press', 'Deck name');
    await app.look('deck-editor');
  });

  await test.step('the results outlast a reload, and a chart draws them', async () => {
    await app.go('stats');
    await app.reload();
    await app.waitFor('says', `${GAMES.length} games finished`);
    await app.look('progress');
    for (const fold of ['History and bests', 'Report to print or save']) {
      await app.press(fold);
      await app.look('progress-fold');
    }
    await app.go('dice');
    await app.waitFor('says', 'Fair share');
    await app.look('dice');
    await app.press('Roll 100');
    await app.press('Settling');
    await app.waitFor('says', 'Tap a die');
    await app.look('dice-line');
  });

  await test.step('dialogs and every other screen, in the dark', async () => {
    await app.go('');
    await app.press('Switch to dark');
    await app.go(GAMES[0]);
    for (const dialog of ['How to play', 'Leaderboard']) {
      await app.press(dialog);
      await app.waitFor('press', 'Close');
      if (dialog === 'Leaderboard') await expect.poll(() => app.ask('chartColour')).toBeGreaterThan(0.05);
      await app.look('dialog');
      await app.press('Close');
    }
    for (const route of [...OTHER_SCREENS, '']) {
      const before = await app.ask('heading');
      await app.go(route);
      await expect.poll(async () => (await app.ask('heading')) ?? before).not.toBe(before);
      if (route === 'grown-ups') await passGate(app);
      await app.look(route || 'home');
    }
  });

  await test.step('the class is shown and sent, and a challenge arrives', async () => {
    await app.go('class');
    await passGate(app);
    await app.waitFor('says', 'Facts missed most');
    await app.look('class');
    await app.press('Send results');
    await app.waitFor('press', 'Save as a file');
    await app.look('send');
    await app.press('Close');
    await app.go(linkTo(CHALLENGE, server.url).split('#/')[1]);
    await app.waitFor('says', 'A challenge!');
    await app.look('challenge');
  });

  await test.step('a backup is restored', () => restore(engine, app, FROZEN_BACKUP, '1 new player'));

  if (engine.downloads) {
    await test.step('a backup is made, and holds nothing new', async () => {
      await app.press('Back up');
      await app.waitFor('says', 'in your downloads');
      const saved = () =>
        resolve(
          engine.downloads,
          readdirSync(engine.downloads).find((file) => file.endsWith('.json')),
        );
      // Firefox keeps an empty file of that name until the download is whole.
      await expect(() => JSON.parse(readFileSync(saved(), 'utf8'))).toPass({ timeout: 30_000 });
      await restore(engine, app, saved(), 'nothing to add or change');
    });
  }
});
