import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { VitePWAOptions } from 'vite-plugin-pwa';
import type { Prerendered } from './prerender.tsx';

const integrityOf = (path: string): string =>
  `sha256-${createHash('sha256').update(readFileSync(path)).digest('base64')}`;

/** What the worker shows with no signal, if too little of the app is stored to start it. It needs no other file. */
export function missingFilesPage({ name, missingFiles }: Prerendered): string {
  const root = readFileSync('index.html', 'utf8').match(/<html[^>]*>/)?.[0];
  return `<!doctype html>${root}<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<style>
body { max-width: 22rem; margin: 18vh auto 0; padding: 0 20px; background: #fbf2e2; color: #131b36; font: 1.1rem/1.4 system-ui, sans-serif; text-align: center }
h1 { font-size: 1.6rem; line-height: 1.2 }
a { display: inline-block; margin-top: 8px; padding: 12px 28px; border: 2px solid; border-radius: 16px; color: inherit; font-weight: 600; text-decoration: none }
@media (prefers-color-scheme: dark) { body { background: #131b36; color: #fbf2e2 } }
</style>
<main><h1>${missingFiles.title}</h1><p>${missingFiles.body}</p><a href="./">${missingFiles.retry}</a></main>
<script>ononline = () => location.reload()</script>`;
}

/** Builds shell/worker/sw.ts, with the list of files to store and a hash of each. */
export function serviceWorker(target: string[]): Partial<VitePWAOptions> {
  return {
    strategies: 'injectManifest',
    srcDir: 'src/shell/worker',
    filename: 'sw.ts',
    // shell/offline.ts registers the worker, and decides when an update takes over.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: { target, rollupFormat: 'iife', globPatterns: ['**/*'], globIgnores: ['screenshots/**'] },
    integration: {
      configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn'),
      beforeBuildServiceWorker({ injectManifest, outDir }) {
        // The plugin lists the app's manifest a second time, where no transform reaches it.
        injectManifest.additionalManifestEntries = [];
        injectManifest.manifestTransforms = [
          (files) => ({
            manifest: files.map((file) => ({ ...file, integrity: integrityOf(resolve(outDir, file.url)) })),
          }),
        ];
      },
    },
  };
}
