import type { VNode } from 'preact';
import { isFaceDown, isMismatch, type MemoryState } from '../../../machines/memory/rules.ts';
import { range, sum } from '../../../machines/shared/list.ts';
import { Hand } from '../../match/Hand.tsx';

const TURNS_SHOWN = 2;

/** The hand taps the cards from the start of the board, and then from its end. It knows no more than the child. */
export function FirstTurns({ state }: { state: MemoryState }): VNode | null {
  const turns = sum(state.turns);
  const next = range(state.cards.length)
    .filter((index) => isFaceDown(state, index))
    .at(turns === 0 ? 0 : -1);
  if (turns >= TURNS_SHOWN || isMismatch(state) || next === undefined) return null;
  return <Hand at={[`.memory-card:nth-child(${next + 1})`]} />;
}
