import { DATABASE_NAME, type StoreName } from './schema.ts';
import type { Tables } from './tables.ts';

type Listener = (stores: StoreName[], fromAnotherTab: boolean) => void;

const listeners = new Set<Listener>();
let channel: BroadcastChannel | undefined;

function tell(stores: StoreName[], fromAnotherTab: boolean): void {
  for (const listener of [...listeners]) listener(stores, fromAnotherTab);
}

export function joinOtherTabs(): void {
  channel = new BroadcastChannel(DATABASE_NAME);
  channel.onmessage = ({ data }: MessageEvent<StoreName[]>) => tell(data, true);
}

export function announceChange(stores: Set<StoreName>): void {
  if (stores.size === 0) return;
  tell([...stores], false);
  channel?.postMessage([...stores]);
}

/** Calls back after any tab writes to one of these stores. Returns the function that stops watching. */
export function watchStores(watched: StoreName[], onChange: (fromAnotherTab: boolean) => void): () => void {
  const listener: Listener = (stores, fromAnotherTab) => {
    if (stores.some((store) => watched.includes(store))) onChange(fromAnotherTab);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The same tables, noting which stores are written to. */
export function trackingWrites(changed: Set<StoreName>, tables: Tables): Tables {
  return {
    ...tables,
    put(store, key, row) {
      changed.add(store);
      tables.put(store, key, row);
    },
    delete(store, key) {
      changed.add(store);
      tables.delete(store, key);
    },
    deleteAll(store, keys) {
      changed.add(store);
      return tables.deleteAll(store, keys);
    },
  };
}
