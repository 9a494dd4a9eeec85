import * as v from 'valibot';
import { facesFor, seedOfSeat, throwDice } from '../../../machines/array/dice.ts';
import { gridWith, isFull, placesFor, shade } from '../../../machines/array/grid.ts';
import { gridsOf, isOut, scoresOf } from '../../../machines/array/rules.ts';
import { CHANCES, type ArrayState } from '../../../machines/array/state.ts';
import { at } from '../../../machines/shared/list.ts';
import { seedRandom } from '../../../machines/shared/random.ts';
import type { Challenger, Played } from '../../challenges/challenger.ts';
import { keepToSetTables, tablesName } from '../../challenges/tables.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { formatClock, formatTimes } from '../../i18n/format.ts';
import { dealSchema, isPossible, optionsFor, rivalSchema, type Deal, type Rival } from './challenge-deal.ts';
import { choicesSchema } from './choices.ts';
import { codes, rulesOf } from './codes.ts';
import { game } from './index.ts';
import english from './messages/challenge.en.json' with { type: 'json' };

const t = catalogue(english);

/** False for a match from before seeds were kept, or in which two seats shared one stream of dice. */
function rolledFromSeed({ state, seat, seed }: Played<ArrayState>): boolean {
  if (seed === undefined) return false;
  let random = seedRandom(seedOfSeat(seed, seat));
  return at(state.players, seat).rolls.every((rolled) => {
    const [dice, next] = throwDice(random, facesFor(state.options.tables));
    random = next;
    return dice.join() === rolled.join();
  });
}

function dealOf({ state, seat, seed = 0 }: Played<ArrayState>): Deal {
  const { rows, columns, seconds, asksProduct, tables = [] } = state.options;
  return { seed: seedOfSeat(seed, seat), rows, columns, seconds, asksProduct, rules: rulesOf(state), tables };
}

function rivalOf({ state, seat }: Played<ArrayState>): Rival | undefined {
  const { length: rolls } = at(state.players, seat).rolls;
  // On a shared grid there was only half the room.
  if (state.options.sharedGrid || rolls === 0) return undefined;
  return {
    score: at(scoresOf(state), seat),
    ...(state.seats.length > 1 && !isOut(state, seat) && { rolls }),
    grids: gridsOf(state, seat).map((blocks) =>
      blocks.map(({ row, column, height, width }) => [row, column, height, width]),
    ),
  };
}

/** A lone player's score after so many rolls. A roll that had room made the next block. */
function scoreAfter(state: ArrayState, count: number): number {
  const rolls = at(state.players, 0).rolls.slice(0, count);
  let score = 0;
  for (const blocks of gridsOf(state, 0)) {
    let grid = gridWith(state.options, []);
    let [placed, forfeits] = [0, 0];
    while (!isFull(grid) && !(state.options.forfeitRule && forfeits === CHANCES)) {
      const dice = rolls.shift();
      if (!dice) return score;
      const block = placesFor(grid, dice).length > 0 ? blocks[placed++] : undefined;
      forfeits = block ? 0 : forfeits + 1;
      if (!block) continue;
      grid = shade(grid, block);
      score += block.height * block.width;
    }
  }
  return score;
}

export const challenger: Challenger<Deal, Rival, ArrayState> = {
  game,
  dealSchema,
  rivalSchema,
  isPossible,
  codes,
  canGive: rolledFromSeed,
  dealOf,
  rivalOf,
  invite(deal, player) {
    const { seed, rows, columns, seconds, rules, tables } = deal;
    keepToSetTables(tables, player);
    const { colours } = v.parse(choicesSchema, Object(player.choices.array));
    return {
      choices: [
        t('rules', { rules }),
        t('grid', { size: formatTimes([rows, columns]) }),
        seconds === null ? t('noClock') : t('clock', { time: formatClock(seconds * 1000) }),
        ...(tables.length > 0 ? [tablesName(tables)] : []),
      ],
      options: optionsFor(deal, colours),
      seed,
    };
  },
  scoreAgainst: (state, { rolls = Infinity }) => scoreAfter(state, rolls),
  scoreName: (score, { rolls }) => (rolls ? t('scoreIn', { score, rolls }) : game.card.scoreName(score, '')),
};
