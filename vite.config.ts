import { resolve } from 'node:path';
import { defineConfig, runnerImport, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { containerUnits } from './src/build/container-units.ts';
import { decks } from './src/build/decks.ts';
import { licences } from './src/build/licences.ts';
import { manifest } from './src/build/manifest.ts';
import { messages } from './src/build/messages.ts';
import { page, withoutStyles } from './src/build/page.ts';
import { pictures } from './src/build/pictures.ts';
import type { Prerendered } from './src/build/prerender.tsx';
import { findProject } from './src/build/project.ts';
import { missingFilesPage, serviceWorker } from './src/build/service-worker.ts';

const OLDEST_BROWSERS = ['safari15.4', 'ios15.4', 'chrome100', 'firefox100'];

/** The frame of a match, and the small pieces that most games share. */
const PLAY =
  /src\/match\/(?!dialogs\/|question-?card|quiz-?picture|ReadAloud|FlyingScore|HowTo)|machines\/shared\/(random|save|items|question\.)|src\/ui\/die\./i;
/** For the games that ask times tables. */
const SUMS = /src\/ui\/(array-?picture|split|number-?pad)/i;
/** For the games that ask a deck's questions. */
const QUIZ =
  /src\/match\/question-?card|src\/decks\/(decks|requested-deck)\.ts|machines\/shared\/(deal-options|question-ids|pictures)/i;
/** The buttons, with the list of voices that they import. */
const READ_ALOUD = /src\/match\/ReadAloudButtons/;

export default defineConfig(async (): Promise<UserConfig> => {
  const define = { PROJECT: JSON.stringify(findProject(process.env)) };
  const { module } = await runnerImport<{ prerendered: Prerendered }>('./src/build/prerender.tsx', {
    define,
    plugins: [pictures(), withoutStyles()],
  });

  return {
    base: './',
    resolve: { alias: { react: resolve('src/lib/react.ts') } },
    define: { ...define, MISSING_FILES_PAGE: JSON.stringify(missingFilesPage(module.prerendered)) },
    build: {
      target: OLDEST_BROWSERS,
      assetsInlineLimit: 0,
      // Home would carry a list of every screen's scripts, to save a wait that the offline copy makes short.
      // A launch into a game does ask for its files at once: see head-start.js.
      modulePreload: false,
      rolldownOptions: {
        output: {
          // Few files compress better than many: one for home, one for what every game needs, and three that some need.
          codeSplitting: {
            groups: [
              { name: 'home', tags: ['$initial'], priority: 2 },
              { name: 'play', test: PLAY, priority: 1 },
              { name: 'sums', test: SUMS },
              { name: 'quiz', test: QUIZ },
              { name: 'read-aloud', test: READ_ALOUD },
            ],
          },
        },
        checks: { bundlerTimings: false },
      },
    },
    worker: { plugins: () => [messages()] },
    plugins: [
      pictures(),
      messages(),
      containerUnits(),
      decks(),
      licences(),
      page(module.prerendered),
      VitePWA({ ...serviceWorker(OLDEST_BROWSERS), manifest: manifest(module.prerendered) }),
    ],
  };
});
