import * as v from 'valibot';
import { facesFor, seedOfSeat, throwDice } from '../../../machines/array/dice.ts';
import { gridsOf, scoresOf } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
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
  // On a shared grid there was only half the room.
  if (state.options.sharedGrid) return undefined;
  return {
    score: at(scoresOf(state), seat),
    grids: gridsOf(state, seat).map((blocks) =>
      blocks.map(({ row, column, height, width }) => [row, column, height, width]),
    ),
  };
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
  scoreOf: (state) => at(scoresOf(state), 0),
  scoreName: (score) => game.card.scoreName(score, ''),
};
