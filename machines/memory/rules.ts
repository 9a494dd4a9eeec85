import { at, replaceAt } from '../shared/list.ts';
import type { Seat } from '../shared/seats.ts';
import type { Card, Theme } from './cards.ts';
import { MAX_STARS, type Level } from './levels.ts';

export interface MemoryOptions {
  level: Level;
  theme: Theme;
  /** How long a mismatch stays up. */
  peekMs: number;
}

export interface MemoryState {
  options: MemoryOptions;
  seats: Seat[];
  cards: Card[];
  /** Whose go it is. After a mismatch it passes when the cards turn back. */
  seat: number;
  /** The unmatched cards that are face up: none, one, or a mismatch. */
  up: number[];
  /** The pairs found, oldest first. */
  found: { value: number; seat: number }[];
  /** Turns taken, by seat. */
  turns: number[];
}

export type CardStatus = 'down' | 'up' | 'matched';

/** The seat that matched a card, if one has. */
export function finderOf({ cards, found }: MemoryState, index: number): number | undefined {
  return found.find(({ value }) => value === cards[index]?.value)?.seat;
}

export function statusOf(state: MemoryState, index: number): CardStatus {
  if (finderOf(state, index) !== undefined) return 'matched';
  return state.up.includes(index) ? 'up' : 'down';
}

export function isMismatch({ up }: MemoryState): boolean {
  return up.length === 2;
}

export function isCleared({ cards, found }: MemoryState): boolean {
  return found.length * 2 === cards.length;
}

/** How many pairs each seat has found. */
export function pairsOf({ seats, found }: MemoryState): number[] {
  return seats.map((_, seat) => found.filter((pair) => pair.seat === seat).length);
}

/** Any card will do to end a mismatch; otherwise it must be face down. */
export function canFlip(state: MemoryState, index: number): boolean {
  return state.cards[index] !== undefined && (isMismatch(state) || statusOf(state, index) === 'down');
}

export function completesPair({ cards, up }: MemoryState, index: number): boolean {
  return up.length === 1 && up[0] !== index && at(cards, at(up, 0)).value === cards[index]?.value;
}

export function turnBack(state: MemoryState): MemoryState {
  return { ...state, up: [], seat: (state.seat + 1) % state.seats.length };
}

export function flip(state: MemoryState, index: number): MemoryState {
  const { cards, seat, up, found } = state;
  if (isMismatch(state)) return { ...turnBack(state), up: statusOf(state, index) === 'down' ? [index] : [] };
  if (up.length === 0) return { ...state, up: [index] };
  const turns = replaceAt(state.turns, seat, at(state.turns, seat) + 1);
  return completesPair(state, index)
    ? { ...state, turns, up: [], found: [...found, { value: at(cards, index).value, seat }] }
    : { ...state, turns, up: [...up, index] };
}

/** Perfect recall never needs more than 2n − 1 turns for n pairs, so luck cannot cost a star. */
export function starsFor(pairs: number, turns: number): number {
  const extraTurns = Math.max(0, turns - (2 * pairs - 1));
  return Math.max(1, MAX_STARS - Math.ceil(extraTurns / (pairs / 2)));
}
