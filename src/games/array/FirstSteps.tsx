import type { VNode } from 'preact';
import { placesFor } from '../../../machines/array/grid.ts';
import { faultOf } from '../../../machines/array/marks.ts';
import { diceOf, gridInPlay } from '../../../machines/array/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { Hand, NEXT_STEP } from '../../match/Hand.tsx';
import type { Snapshot } from './prompt.ts';

/** The hand leads a new player through their first turn: roll, drag over the squares, submit, answer. */
export function FirstSteps({ snapshot }: { snapshot: Snapshot }): VNode | undefined {
  const { value, context: state } = snapshot;
  const rolls = at(state.players, state.turn).rolls.length;
  if (value === 'rolling' && rolls === 0) return <Hand at={[NEXT_STEP]} />;
  if (rolls !== 1) return;
  if (value === 'answering') return <Hand at={['.number-pad input']} />;
  if (value !== 'marking') return;

  const { columns } = state.options;
  if (!faultOf(state.marks, diceOf(state), columns)) return <Hand at={[NEXT_STEP]} />;
  const { row, column, height, width } = at(placesFor(gridInPlay(state), diceOf(state)), 0);
  const first = row * columns + column;
  const corners = [first, first + (height - 1) * columns + width - 1];
  return <Hand drags at={corners.map((square) => `[data-square="${square}"]`)} />;
}
