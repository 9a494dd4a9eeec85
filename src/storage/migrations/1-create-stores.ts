import type { IDBPDatabase } from 'idb';

// Not STORE_NAMES, which later versions may add to.
const STORES = [
  'profiles',
  'saves',
  'results',
  'history',
  'totals',
  'decks',
  'scores',
  'ranking',
  'setAside',
  'device',
];

export function createStores({ database }: { database: IDBPDatabase }): void {
  for (const store of STORES) database.createObjectStore(store);
}
