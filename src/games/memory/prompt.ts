import { isMismatch, pairsOf, starsFor, type MemoryState } from '../../../machines/memory/rules.ts';
import { at, sum } from '../../../machines/shared/list.ts';
import { leaderOf } from '../../../machines/shared/summary.ts';
import { t as matchText } from '../../match/text.ts';
import { nameOf } from './faces.ts';
import { text } from './text.ts';

const words = text.prompt;

export function promptFor(state: MemoryState, hasJustMatched: boolean): string {
  const { cards, options, seats, seat, up, found } = state;
  const isSolo = seats.length === 1;
  const shown = up.map((index) => nameOf(at(cards, index), options.theme));
  if (isMismatch(state)) {
    const next = isSolo ? words.tryAgain : words.next(at(seats, (seat + 1) % seats.length).name);
    return `${words.differ(at(shown, 0), at(shown, 1))} ${next}`;
  }
  if (shown[0]) return words.findTwin(shown[0]);

  // A pair of numbers goes by its numeral.
  const latest = cards.find(({ value, parts }) => value === found.at(-1)?.value && parts.length === 0);
  if (!hasJustMatched || !latest) return isSolo ? words.tap : words.yourGo(at(seats, seat).name);
  const name = nameOf(latest, options.theme);
  const left = cards.length / 2 - found.length;
  return isSolo || left === 0 ? words.pair(name, left) : words.anotherGo(name);
}

/** Two friends earn their stars together, by the turns that the board took. */
export function starsOf({ found, turns }: MemoryState): number {
  return starsFor(found.length, sum(turns));
}

export function verdictOf(state: MemoryState, isNewBest: boolean): string {
  if (state.seats.length === 1) return isNewBest ? text.win.newBest : text.win.title;
  const winner = leaderOf(pairsOf(state));
  return winner === null ? matchText('draw') : matchText('wins', { name: at(state.seats, winner).name });
}
