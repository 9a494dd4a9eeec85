import type { DeckTheme } from '../../../machines/memory/cards.ts';
import { useStored } from '../../storage/useStored.ts';

/** A deck's photographs by name, read before any card is turned, so that none turns up blank. */
export function useImages(deck: DeckTheme | undefined): Record<string, string> | undefined {
  return useStored(
    ['images'],
    async (tables) => {
      const named = (deck?.pictures ?? []).map(async ({ image }) => [
        image,
        await tables.get('images', image),
      ]);
      return Object.fromEntries(await Promise.all(named));
    },
    [deck],
  );
}
