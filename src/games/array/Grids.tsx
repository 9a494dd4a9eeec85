import type { VNode } from 'preact';
import type { ArrayEvent } from '../../../machines/array/machine.ts';
import { gridCount } from '../../../machines/array/options.ts';
import { blocksOnGridOf, gridsOf } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { lazy } from '../../ui/lazy.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { useMediaQuery } from '../../ui/useMediaQuery.ts';
import { Blocks } from './Blocks.tsx';
import { Grid } from './Grid.tsx';

const Quilts = lazy(async () => (await import('./later/Quilts.tsx')).Quilts);
const BothGrids = lazy(async () => (await import('./later/BothGrids.tsx')).BothGrids);

/** Room for both players' grids. */
const ROOMY = '(min-width: 700px) and (min-height: 600px)';

interface GridsProps {
  state: ArrayState;
  isOpen: boolean;
  isCovered: boolean;
  isOver: boolean;
  /** How the friend did whose challenge this is. */
  rival: unknown;
  send: (event: ArrayEvent) => void;
}

/** The grid in play. An ending shows off what a person has made, beside the other player's where there is room. */
export function Grids({ state, isOver, rival, ...grid }: GridsProps): VNode {
  const { options, seats, ending } = state;
  const isRoomy = useMediaQuery(ROOMY);
  if (isOver && rival) return <BothGrids state={state} rival={rival} />;
  if (isOver && options.tables) {
    const grids = (options.sharedGrid ? [0] : [...seats.keys()]).map((seat) => gridsOf(state, seat));
    return <Quilts state={state} grids={grids} count={gridCount(options)} Blocks={Blocks} />;
  }
  const winner = ending?.winner ?? 0;
  const turn = !isOver ? state.turn : seats[winner]?.kind === 'person' ? winner : 0;
  const waiting = seats.map((_, seat) => (seat === turn ? [] : [blocksOnGridOf(state, seat)]));
  return (
    <div class={`array-grids turn-${turn}${isOver ? ' finished' : ''}`}>
      <SizeBox class="array-in-play">
        <Grid state={{ ...state, turn }} {...grid} />
      </SizeBox>
      {isOver && isRoomy && seats.length > 1 && !options.sharedGrid && (
        <Quilts state={state} grids={waiting} count={1} Blocks={Blocks} />
      )}
    </div>
  );
}
