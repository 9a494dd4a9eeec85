import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import type { VitePWAOptions } from 'vite-plugin-pwa';
import { languageOfFile } from '../shell/worker/cache.ts';
import { isTranslated } from './decks.ts';

const integrityOf = (path: string): string =>
  `sha256-${createHash('sha256').update(readFileSync(path)).digest('base64')}`;

/** It keeps its address, but the app plays the copy among a language's own files. */
const isOriginalOfTranslations = (url: string): boolean =>
  url.startsWith('decks/') && isTranslated(parse(url).name);

/** Builds shell/worker/sw.ts, with the list of files to store and a hash of each. */
export function serviceWorker(target: string[]): Partial<VitePWAOptions> {
  return {
    strategies: 'injectManifest',
    srcDir: 'src/shell/worker',
    filename: 'sw.ts',
    // shell/offline.ts registers the worker, and decides when an update takes over.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      target,
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      globIgnores: ['screenshots/**', 'too-old/**'],
    },
    integration: {
      configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn'),
      beforeBuildServiceWorker({ injectManifest, outDir }) {
        // The plugin lists the app's manifest a second time, where no transform reaches it.
        injectManifest.additionalManifestEntries = [];
        injectManifest.manifestTransforms = [
          (files) => ({
            manifest: files
              .filter(({ url }) => !isOriginalOfTranslations(url))
              // The name of a language's file has its hash in it.
              .map((file) =>
                languageOfFile(file.url)
                  ? file
                  : { ...file, integrity: integrityOf(resolve(outDir, file.url)) },
              ),
          }),
        ];
      },
    },
  };
}
