import { seedRandom, shuffle } from '../../../machines/shared/random.ts';

export type Shuffler = <T>(items: readonly T[]) => T[];

/** Shuffles one list after another from a seed, so that a plan can be made again. */
export function shufflerFor(seed: number): Shuffler {
  let random = seedRandom(seed);
  return (items) => {
    const [shuffled, next] = shuffle(random, items);
    random = next;
    return shuffled;
  };
}
