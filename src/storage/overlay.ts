import { onDisk } from './disk.ts';
import type { Profile, Rows, StoreName } from './schema.ts';
import type { Entry, Span, Tables } from './tables.ts';

/** Rows that the disk would not take, under `store/key`. Undefined marks a deleted row. */
export type Overlay = Map<string, unknown>;

/** The players as last read. If the disk stops answering altogether, they are still there to play. */
export const lastKnownProfiles = new Map<string, Profile>();

/** Tables that write to memory and read through it to whatever the disk still gives. */
export function overlayTables(overlay: Overlay): Tables {
  const known = (store: StoreName): Map<string, unknown> =>
    store === 'profiles' ? lastKnownProfiles : new Map();
  return {
    async get<S extends StoreName>(store: S, key: string) {
      const path = `${store}/${key}`;
      const row = overlay.has(path)
        ? overlay.get(path)
        : await onDisk('readonly', (disk) => disk.get(store, key)).catch(() => known(store).get(key));
      return row as Rows[S] | undefined;
    },
    async list<S extends StoreName>(store: S, { prefix = '', after, limit }: Span = {}) {
      // Each overlaid row may hide one on disk, so read that many more.
      const wider = { prefix, after, limit: limit && limit + overlay.size };
      const rows = new Map<string, unknown>(
        await onDisk('readonly', (disk) => disk.list(store, wider)).catch(() => known(store)),
      );
      for (const [path, row] of overlay) {
        if (path.startsWith(`${store}/`)) rows.set(path.slice(store.length + 1), row);
      }
      return [...rows]
        .filter(([key, row]) => row !== undefined && key.startsWith(prefix) && key > (after ?? ''))
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .slice(0, limit) as Entry<S>[];
    },
    put: (store, key, row) => void overlay.set(`${store}/${key}`, row),
    delete: (store, key) => void overlay.set(`${store}/${key}`, undefined),
    deleteAll: async (store, keys) => keys.forEach((key) => overlay.set(`${store}/${key}`, undefined)),
  };
}
