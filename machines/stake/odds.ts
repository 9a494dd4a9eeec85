import { range } from '../shared/list.ts';
import { rollDice, seedRandom } from '../shared/random.ts';
import { changeFrom, DICE, mostAlike, type Alike } from './rules.ts';

export const THROWS = 6 ** DICE;
export const TRIES = 1000;

export interface Odds {
  /** How many of the `THROWS` win. */
  ways: number;
  chance: number;
  /** The average change in the wallet for each coin wagered. */
  perCoin: number;
}

/** Odds in round numbers: 7 in 10, or 1 in 200. */
export interface RoughOdds {
  wins: number;
  outOf: number;
}

export interface Trial {
  wins: number;
  expectedWins: number;
  /** Coins gained so far at one coin a try, from 0 before the first try. */
  coins: number[];
  expectedCoins: number[];
}

/** The throws whose last die shows one face. The other five faces give the same again. */
const MOST_ALIKE_BY_THROW = range(THROWS / 6).map((index) =>
  mostAlike(range(DICE).map((die) => Math.floor(index / 6 ** die) % 6)),
);

export function oddsOf(alike: Alike): Odds {
  const ways = 6 * MOST_ALIKE_BY_THROW.filter((most) => most >= alike).length;
  return { ways, chance: ways / THROWS, perCoin: (alike * (2 * ways - THROWS)) / THROWS };
}

/** In tenths, unless one tenth would flatter the chance: then one in a round number. */
export function roughly(chance: number): RoughOdds {
  const outOf = Math.max(10, Number((1 / chance).toPrecision(1)));
  return { wins: Math.round(chance * outOf), outOf };
}

/** It wins less often than it loses. */
export function isLongShot(alike: Alike): boolean {
  return oddsOf(alike).chance < 0.5;
}

/** Make-believe bets on dice of their own. One seed gives every choice the same throws. */
export function simulate(alike: Alike, seed: number, tries = TRIES): Trial {
  const { chance, perCoin } = oddsOf(alike);
  const coins = [0];
  let random = seedRandom(seed);
  let wins = 0;
  let gained = 0;
  while (coins.length <= tries) {
    const [faces, next] = rollDice(random, DICE);
    const change = changeFrom({ wager: 1, alike, faces });
    random = next;
    if (change > 0) wins++;
    gained += change;
    coins.push(gained);
  }
  // `|| 0` keeps a losing choice from starting at minus zero.
  return {
    wins,
    expectedWins: chance * tries,
    coins,
    expectedCoins: coins.map((_, tried) => tried * perCoin || 0),
  };
}
