import { resolve } from 'node:path';
import { defineConfig, runnerImport, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkGroups, noChunkCycles } from './src/build/chunks.ts';
import { compileHints } from './src/build/compile-hints.ts';
import { containerUnits } from './src/build/container-units.ts';
import { decks } from './src/build/decks.ts';
import { gameFiles } from './src/build/game-files.ts';
import { LANGUAGES } from './src/build/languages.ts';
import { licences } from './src/build/licences.ts';
import { manifest } from './src/build/manifest.ts';
import { messages } from './src/build/messages.ts';
import { packs } from './src/build/packs.ts';
import { page, withoutStyles } from './src/build/page.ts';
import { missingFilesPages } from './src/build/page-text.ts';
import { pictures } from './src/build/pictures.ts';
import type { Prerendered } from './src/build/prerender.tsx';
import { findProject } from './src/build/project.ts';
import { serviceWorker } from './src/build/service-worker.ts';
import { writing } from './src/build/writing.ts';

const OLDEST_BROWSERS = ['safari15.4', 'ios15.4', 'chrome100', 'firefox100'];

export default defineConfig(async (): Promise<UserConfig> => {
  const define = {
    PROJECT: JSON.stringify(findProject(process.env)),
    LANGUAGE_NAMES: JSON.stringify(LANGUAGES.map(({ tag, name }) => [tag, name])),
  };
  const { module } = await runnerImport<{ prerendered: Prerendered }>('./src/build/prerender.tsx', {
    define,
    plugins: [pictures(), withoutStyles()],
  });

  return {
    base: './',
    resolve: {
      alias: [{ find: /^(react|use-sync-external-store\/.*)$/, replacement: resolve('src/lib/react.ts') }],
    },
    define: { ...define, MISSING_FILES_PAGES: JSON.stringify(missingFilesPages()) },
    build: {
      target: OLDEST_BROWSERS,
      assetsInlineLimit: 0,
      // Home would carry a list of every screen's scripts, to save a wait that the offline copy makes short.
      // A launch into a game does ask for its files at once: see head-start.js.
      modulePreload: false,
      rolldownOptions: {
        output: { codeSplitting: { groups: chunkGroups } },
        checks: { bundlerTimings: false },
      },
    },
    worker: { plugins: () => [messages(), packs()] },
    plugins: [
      pictures(),
      messages(),
      writing(),
      packs(),
      containerUnits(),
      decks(),
      noChunkCycles(),
      compileHints(),
      licences(),
      gameFiles(module.prerendered.games),
      page(module.prerendered),
      VitePWA({ ...serviceWorker(OLDEST_BROWSERS), manifest: manifest(module.prerendered) }),
    ],
  };
});
