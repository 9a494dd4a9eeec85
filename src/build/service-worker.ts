import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import type { VitePWAOptions } from 'vite-plugin-pwa';
import { languageOfFile } from '../shell/worker/cache.ts';
import { isTranslated } from './decks.ts';

const integrityOf = (path: string): string =>
  `sha256-${createHash('sha256').update(readFileSync(path)).digest('base64')}`;

/** A deck's file that keeps its address, though the app plays its translations or its conversion to JSON. */
const isUnplayedOriginal = (url: string, site: string): boolean =>
  url.startsWith('decks/') && (isTranslated(parse(url).name) || existsSync(resolve(site, `${url}.json`)));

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
      // decks.ts holds a deck's file to its limit, and the JSON that it is converted to may be larger still.
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    },
    integration: {
      configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn'),
      beforeBuildServiceWorker({ injectManifest }) {
        const site = injectManifest.globDirectory ?? '';
        // The plugin lists the app's manifest a second time, where no transform reaches it.
        injectManifest.additionalManifestEntries = [];
        injectManifest.manifestTransforms = [
          (files) => ({
            manifest: files
              .filter(({ url }) => !isUnplayedOriginal(url, site))
              // The name of a language's file has its hash in it.
              .map((file) =>
                languageOfFile(file.url)
                  ? file
                  : { ...file, integrity: integrityOf(resolve(site, file.url)) },
              ),
          }),
        ];
      },
    },
  };
}
