import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE = 'use-sync-external-store';

/**
 * @xstate/react reads its actors through this package, which comes only as CommonJS. Its `require('react')` would make
 * the bundler keep all of Preact, wrapped, behind one more request on the way to home. So it is given ES syntax.
 */
export function externalStoreAsModule(): Plugin {
  const folder = dirname(createRequire(import.meta.url).resolve(`${PACKAGE}/package.json`));
  return {
    name: 'external-store-as-module',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) =>
      id.startsWith(`${PACKAGE}/shim`)
        ? join(folder, 'cjs', `${id.replace('/', '-')}.production.js`)
        : undefined,
    transform: {
      filter: { id: new RegExp(`/${PACKAGE}/cjs/`) },
      handler(source) {
        const imports = [...source.matchAll(/require\((".*?")\)/g)].map(
          ([, id], n) => `import * as required${n} from ${id};`,
        );
        let n = 0;
        const body = source
          .replace(/require\(".*?"\)/g, () => `required${n++}`)
          .replace(/^exports\./gm, 'export const ');
        return { code: imports.join('') + body, map: null };
      },
    },
  };
}
