import type { VNode } from 'preact';
import { gridCount, starScores } from '../../../machines/array/options.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import type { HelpProps } from '../../match/game.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Chances } from './Chances.tsx';
import { optionsFrom, seatsFrom, useArrayChoices } from './choices.ts';

// What is in later/ loads on demand. It is handed all that it needs of the game: an import from there would split
// the game's own download in two, and make it larger.
const Rules = lazy(async () => (await import('./later/Rules.tsx')).Rules);

/** The rules of the match on screen, or else of the choices made so far. */
export function Help({ player, state }: HelpProps<ArrayState>): VNode {
  const [choices] = useArrayChoices(player);
  const seats = state?.seats ?? seatsFrom(choices, player);
  const options = state?.options ?? optionsFrom(choices, seats);
  return (
    <Rules
      options={options}
      isSolo={seats.length === 1}
      dice={state?.dice}
      grids={gridCount(options)}
      starScores={starScores(options)}
      chances={<Chances count={1} />}
    />
  );
}
