import { useLayoutEffect, useState } from 'preact/hooks';
import { read } from '../../storage/database.ts';
import { useStored } from '../../storage/useStored.ts';
import { builtInThemes, type ThemeListing } from './themes.ts';

interface Themes {
  /** Undefined until they are known. */
  themes: ThemeListing[] | undefined;
  /** Adds the decks, where they have been left out. */
  showMore?: () => void;
}

/** A first setup is kept short. The decks are listed where they are needed, or once the family has one of its own. */
export function useThemes(needsDecks: boolean): Themes {
  const ownDecks = useStored(['decks'], (tables) => tables.list('decks', { limit: 1 }), []);
  const [all, setAll] = useState<ThemeListing[]>();
  const startsWithAll = needsDecks || Boolean(ownDecks?.length);

  const listAll = (): void =>
    void import('./with-decks.ts')
      .then(({ listThemes }) => read(listThemes))
      // With no signal and no offline copy, the other themes can still be played.
      .catch(builtInThemes)
      .then(setAll);

  useLayoutEffect(() => {
    if (ownDecks && startsWithAll) listAll();
  }, [ownDecks]);

  return all || startsWithAll || !ownDecks ? { themes: all } : { themes: builtInThemes(), showMore: listAll };
}
