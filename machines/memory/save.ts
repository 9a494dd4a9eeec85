import * as v from 'valibot';
import { at } from '../shared/list.ts';
import { pictureSchema } from '../shared/question.ts';
import { listOf, saveParser, seatSchema, wholeNumber } from '../shared/save.ts';
import { CARD_KINDS, PICTURES, possiblePairs, THEMES, type Card, type Look } from './cards.ts';
import { LEVELS, PAIRS, type Level } from './levels.ts';
import { pairsOf, statusOf, type MemoryState } from './rules.ts';

/** The longest delay that a browser's timer can hold. */
const LONGEST_PEEK_MS = 2 ** 31 - 1;

const deckThemeSchema = v.object({
  id: v.string(),
  name: v.string(),
  cover: pictureSchema,
  pictures: listOf(pictureSchema, PICTURES),
  described: v.optional(v.object({ language: v.string(), pictures: wholeNumber() })),
});

export const cardSchema = v.object({
  kind: v.picklist(CARD_KINDS),
  value: wholeNumber(),
  parts: v.array(wholeNumber()),
});

const pairKey = (pair: Card[]): string =>
  pair
    .map(({ kind, value, parts }) => [kind, value, ...parts].join())
    .sort()
    .join();

export function isADeal({ cards, options }: { cards: Card[]; options: Look & { level: Level } }): boolean {
  const possible = possiblePairs(options.level, options).map(pairKey);
  return (
    cards.length === 2 * PAIRS[options.level] &&
    cards.every(({ value }) => possible.includes(pairKey(cards.filter((card) => card.value === value))))
  );
}

function fitsTheSeats(state: MemoryState): boolean {
  const { seats, seat, turns, found } = state;
  return (
    seats.every(({ kind }) => kind === 'person') &&
    [seat, ...found.map((pair) => pair.seat)].every((index) => index < seats.length) &&
    turns.length === seats.length &&
    pairsOf(state).every((pairs, index) => pairs <= at(turns, index))
  );
}

function fitsTheCards(state: MemoryState): boolean {
  const { cards, up, found } = state;
  return (
    cards.filter((_, index) => statusOf(state, index) === 'matched').length === 2 * found.length &&
    up.every((index) => index < cards.length && statusOf(state, index) === 'up') &&
    new Set(up.map((index) => cards[index]?.value)).size === up.length
  );
}

export const parse = saveParser<MemoryState>({
  1: v.pipe(
    v.object({
      options: v.object({
        level: v.picklist(LEVELS),
        theme: v.picklist(THEMES),
        deck: v.optional(deckThemeSchema),
        peekMs: wholeNumber(0, LONGEST_PEEK_MS),
      }),
      seats: listOf(seatSchema, 1, 2),
      cards: v.array(cardSchema),
      seat: wholeNumber(),
      up: listOf(wholeNumber(), 0, 2),
      found: v.array(v.object({ value: wholeNumber(), seat: wholeNumber() })),
      turns: v.array(wholeNumber()),
    }),
    v.check((state: MemoryState) => isADeal(state), 'The cards are not pairs of this level and theme'),
    v.check(fitsTheSeats, 'The play does not fit the seats'),
    v.check(fitsTheCards, 'The play does not fit the cards'),
  ),
});
