import type { Picture } from '../shared/deck.ts';
import { range } from '../shared/list.ts';
import { drawOne, shuffle, type Drawn, type Random } from '../shared/random.ts';
import { PAIRS, type Level } from './levels.ts';

export const THEMES = [
  'animals',
  'vehicles',
  'food',
  'farm',
  'sea',
  'toys',
  'clothes',
  'outside',
  'dice',
  'times',
] as const;
export type Theme = (typeof THEMES)[number];

/** A deal draws on this many of a theme's pictures, however many it has. */
export const PICTURES = 12;

/** A quiz deck as a theme. A match holds its pictures, and so outlasts any change to the deck. */
export interface DeckTheme {
  id: string;
  name: string;
  cover: Picture;
  /** Enough for any level, since a grown-up may fix another. A board takes as many as it needs from the front. */
  pictures: Picture[];
  /** The deck's language, and how many of the pictures are described in it. The rest are spares. */
  described?: { language: string; pictures: number };
}

/** What is on the cards. With a `deck`, the `theme` is what a version that knows of no decks shows instead. */
export interface Faces {
  theme: Theme;
  deck?: DeckTheme;
}

/** All that a deal needs to know of the faces. */
export interface Look {
  theme: Theme;
  deck?: object;
}

/** Smaller boards keep to the early tables. */
const LARGEST_FACTOR: Record<Level, number> = { tiny: 3, small: 4, easy: 5, medium: 6, hard: 9, insane: 10 };

export const CARD_KINDS = ['picture', 'numeral', 'dice', 'times'] as const;

/** Two cards are a pair when their values are equal. */
export interface Card {
  kind: (typeof CARD_KINDS)[number];
  /** A picture's index in its theme, or the number that the card stands for. */
  value: number;
  /** The faces on a `dice` card, or the factors on a `times` card; otherwise empty. */
  parts: number[];
}

type Pair = [Card, Card];

const plain = (kind: Card['kind'], value: number): Card => ({ kind, value, parts: [] });

const picturePair = (index: number): Pair => [plain('picture', index), plain('picture', index)];

function dicePair(value: number): Pair {
  const parts = value > 6 ? [6, value - 6] : [value];
  return [{ kind: 'dice', value, parts }, plain('numeral', value)];
}

function timesPairs(largest: number): Pair[] {
  const factors = range(largest + 1).slice(2);
  return factors.flatMap((a) =>
    factors.map((b): Pair => [{ kind: 'times', value: a * b, parts: [a, b] }, plain('numeral', a * b)]),
  );
}

/** Every pair that a board may hold. Some `times` pairs share a value; a board takes only one of those. */
export function possiblePairs(level: Level, { theme, deck }: Look): Pair[] {
  if (deck) return range(PAIRS[level]).map(picturePair);
  if (theme === 'dice') return range(PAIRS[level]).map((index) => dicePair(index + 1));
  if (theme === 'times') return timesPairs(LARGEST_FACTOR[level]);
  return range(PICTURES).map(picturePair);
}

/** Short codes name these deals by their seed, so neither it nor the numbers that it reads may change. */
export function deal(random: Random, level: Level, faces: Look): Drawn<Card[]> {
  const cards: Card[] = [];
  let left = possiblePairs(level, faces);
  while (cards.length < 2 * PAIRS[level]) {
    const [pair, next] = drawOne(random, left);
    cards.push(...pair);
    left = left.filter(([card]) => card.value !== pair[0].value);
    random = next;
  }
  return shuffle(random, cards);
}
