import { at, replaceAt, sum } from '../shared/list.ts';
import type { Seat } from '../shared/seats.ts';
import type { Card, Faces } from './cards.ts';
import { LEVELS, MAX_STARS, type Level } from './levels.ts';

export interface MemoryOptions extends Faces {
  level: Level;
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

export function pairsLeft({ cards, found }: MemoryState): number {
  return cards.length / 2 - found.length;
}

/** The two cards of the pair that was found last. */
export function latestPair({ cards, found }: MemoryState): Card[] {
  return cards.filter(({ value }) => value === found.at(-1)?.value);
}

export function nextSeat({ seat, seats }: MemoryState): number {
  return (seat + 1) % seats.length;
}

export function isCard({ cards }: MemoryState, index: number): boolean {
  return cards[index] !== undefined;
}

export function isFaceDown(state: MemoryState, index: number): boolean {
  return isCard(state, index) && statusOf(state, index) === 'down';
}

export function completesPair({ cards, up }: MemoryState, index: number): boolean {
  return up.length === 1 && up[0] !== index && at(cards, at(up, 0)).value === cards[index]?.value;
}

export function turnBack(state: MemoryState): MemoryState {
  return { ...state, up: [], seat: nextSeat(state) };
}

/** Turns a face-down card up. A mismatch that is still on show turns back first. */
export function flip(state: MemoryState, index: number): MemoryState {
  const { cards, seat, up, found } = state;
  if (isMismatch(state)) return { ...turnBack(state), up: [index] };
  if (up.length === 0) return { ...state, up: [index] };
  const turns = replaceAt(state.turns, seat, at(state.turns, seat) + 1);
  return completesPair(state, index)
    ? { ...state, turns, up: [], found: [...found, { value: at(cards, index).value, seat }] }
    : { ...state, turns, up: [...up, index] };
}

/** Perfect recall never needs more than 2n − 1 turns for n pairs, so luck cannot cost a star. */
export function starsFor(pairs: number, turns: number): number {
  const extraTurns = Math.max(0, turns - (2 * pairs - 1));
  // Even on the smallest boards, a star is worth two slips.
  const turnsPerStar = Math.max(2, pairs / 2);
  return Math.max(1, MAX_STARS - Math.ceil(extraTurns / turnsPerStar));
}

/** Two friends earn their stars together, by the turns that the board took. */
export function starsOf({ found, turns }: MemoryState): number {
  return starsFor(found.length, sum(turns));
}

/** Only a board cleared alone can beat the player's best stars at its level. */
export function beatsBest(state: MemoryState, best: number): boolean {
  return isCleared(state) && state.seats.length === 1 && starsOf(state) > best;
}

/** With this many stars, a level is no longer hard. */
const STARS_TO_MOVE_UP = 4;

/** The level to offer a lone player who has cleared this one before, and has now or then done it well. */
export function levelToOffer(state: MemoryState, best: number): Level | undefined {
  const isReady = state.seats.length === 1 && best > 0 && Math.max(best, starsOf(state)) >= STARS_TO_MOVE_UP;
  return isReady ? LEVELS[LEVELS.indexOf(state.options.level) + 1] : undefined;
}
