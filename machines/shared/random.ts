import { at } from './list.ts';

// Short codes name deals by their seeds, so what these functions draw never changes.

/** The state of an sfc32 generator: plain data, so that it is saved with the match. */
export type Random = [number, number, number, number];

/** A value, and the generator to use from then on. */
export type Drawn<T> = [value: T, next: Random];

/** How many seeds a short code can tell apart. */
export const CODED_SEEDS = 2 ** 22;

const WORDS = 2 ** 32;
const WARM_UP_DRAWS = 15;

function nextWord([a, b, c, counter]: Random): Drawn<number> {
  const word = (a + b + counter) >>> 0;
  const rotated = (c << 21) | (c >>> 11);
  return [word, [(b ^ (b >>> 9)) >>> 0, (c + (c << 3)) >>> 0, (rotated + word) >>> 0, (counter + 1) >>> 0]];
}

const STREAMS = { deal: 0, bot: 1, pictures: 2 };

/** One seed gives unrelated streams, so a bot's whims never touch the dice. */
export function seedRandom(seed: number, stream: keyof typeof STREAMS = 'deal'): Random {
  let random: Random = [STREAMS[stream], seed >>> 0, Math.floor(seed / WORDS) >>> 0, 1];
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) random = nextWord(random)[1];
  return random;
}

/** A whole number from 0 to `bound - 1`. Words past the last full cycle are redrawn: no modulo bias. */
export function drawBelow(random: Random, bound: number): Drawn<number> {
  const [word, next] = nextWord(random);
  return word < WORDS - (WORDS % bound) ? [word % bound, next] : drawBelow(next, bound);
}

export function drawOne<T>(random: Random, items: readonly T[]): Drawn<T> {
  const [index, next] = drawBelow(random, items.length);
  return [at(items, index), next];
}

export function rollDice(random: Random, count: number): Drawn<number[]> {
  const faces: number[] = [];
  while (faces.length < count) {
    const [index, next] = drawBelow(random, 6);
    faces.push(index + 1);
    random = next;
  }
  return [faces, random];
}

/** Fisher–Yates: every order is equally likely. */
export function shuffle<T>(random: Random, items: readonly T[]): Drawn<T[]> {
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const [other, next] = drawBelow(random, last + 1);
    [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
    random = next;
  }
  return [shuffled, random];
}
