import { pagesOf } from './slices.ts';
import { listRows, withDamage, type Tables } from './tables.ts';

// The users' own pictures. Decks, drafts and saved matches name them, and one is kept while anything does.

const IMAGE_ID = /image-[\da-f]{32}/g;

/** Wherever they stand in the rows, so that no game's save need be understood. */
export function imagesNamedIn(rows: unknown[]): Set<string> {
  return new Set(
    rows.flatMap((row) => {
      try {
        return JSON.stringify(row).match(IMAGE_ID) ?? [];
      } catch {
        // A damaged row shows no picture.
        return [];
      }
    }),
  );
}

/** Those of them that this device has. */
export async function readImages(
  tables: Tables,
  ids: Iterable<string>,
): Promise<[id: string, address: string][]> {
  const found = await Promise.all([...ids].map(async (id) => [id, await tables.get('images', id)]));
  return found.filter((entry): entry is [string, string] => entry[1] !== undefined);
}

export async function sweepImages(checked: Tables): Promise<void> {
  const tables = withDamage(checked);
  if ((await tables.list('images', { limit: 1 })).length === 0) return;
  const holders = ['decks', 'saves', 'setAside', 'device'] as const;
  const wanted = imagesNamedIn((await Promise.all(holders.map((store) => listRows(tables, store)))).flat());
  for await (const page of pagesOf(tables, 'images')) {
    for (const [id] of page) if (!wanted.has(id)) tables.delete('images', id);
  }
}
