import type { Save } from '../storage/schema.ts';
import type { Unfinished } from '../storage/unfinished.ts';
import { useStored } from '../storage/useStored.ts';
import { isNewer, stateIn, unfinishedIn } from './beginning.ts';
import type { Sitting } from './runner.ts';

interface Moment {
  onScreen: Save | undefined;
  /** Nothing is read until the game has opened, which it would hold up. */
  isOpening: boolean;
  /** They are read afresh as their list opens. `saves` is not watched, so that a move costs no read. */
  isListed: boolean;
}

/** The player's saved matches of this game, but for the one on screen. */
export function useOtherSaves(sitting: Sitting, { onScreen, isOpening, isListed }: Moment): Unfinished[] {
  const isOther = ({ store, save }: Unfinished): boolean =>
    store !== 'saves' || save.matchId !== onScreen?.matchId;
  const others = useStored(
    ['setAside', 'results'],
    async (tables) =>
      (isOpening ? [] : await unfinishedIn(tables, sitting))
        .filter(isOther)
        .filter(({ save }) => isNewer(save, sitting) || stateIn(save, sitting)),
    [onScreen, isOpening, isListed],
  );
  // Again, since the last read may be from before this match came on screen.
  return others?.filter(isOther) ?? [];
}
