import { readFileSync } from 'node:fs';

export const frozenPath = (version) => `tests/fixtures/formats/database-v${version}.json`;

export const frozenDatabase = (version) => JSON.parse(readFileSync(frozenPath(version), 'utf8'));

/** Makes a database with none of the app's code involved. It names nothing outside itself, so a page can run it. */
export function createDatabase({ version, stores }) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('pocket-playroom', version);
    opening.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, row] of rows) store.put(row, key);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
}
