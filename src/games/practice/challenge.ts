import * as v from 'valibot';
import { scoreOf } from '../../../machines/practice/rules.ts';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { CODED_SEEDS } from '../../../machines/shared/random.ts';
import { listOf, wholeNumber } from '../../../machines/shared/save.ts';
import { timesTablesSchema } from '../../../machines/shared/times-tables.ts';
import type { Challenger, CodeFormat } from '../../challenges/challenger.ts';
import {
  keepToSetTables,
  TABLE_CHOICES,
  tablesAsNumber,
  tablesIn,
  tablesName,
} from '../../challenges/tables.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { learningOf } from '../../match/learning.ts';
import { clockFacts } from './clock-facts.ts';
import { game } from './index.ts';
import english from './messages/challenge.en.json' with { type: 'json' };
import { clockOptions } from './plan-clock.ts';

// Only Beat the clock is a challenge: any other round follows from what the child knows. The time for each answer is
// a grown-up's choice, so it is no part of the deal.

const t = catalogue(english);

const factor = wholeNumber(1, 12);

const dealSchema = v.pipe(
  v.object({ tables: timesTablesSchema, facts: listOf(v.strictTuple([factor, factor]), 1, 100) }),
  v.check(
    ({ tables, facts }) =>
      tables.length === 0 || facts.every((fact) => fact.some((one) => tables.includes(one))),
  ),
);

/** `seconds` is the friend's time for each answer. */
const rivalSchema = v.object({ score: wholeNumber(0, 100), seconds: v.nullable(wholeNumber(1, 120)) });

type Deal = v.InferOutput<typeof dealSchema>;

/** It never changes. */
const code: CodeFormat<Deal, PracticeState> = {
  letter: 'C',
  sizes: [CODED_SEEDS, TABLE_CHOICES],
  numbersFor: ({ state, seed }) => [seed, tablesAsNumber(state.tables)],
  dealFor: ([seed = 0, bits = 0]) => ({ tables: tablesIn(bits), facts: clockFacts(tablesIn(bits), seed) }),
};

export const challenger: Challenger<Deal, v.InferOutput<typeof rivalSchema>, PracticeState> = {
  game,
  dealSchema,
  rivalSchema,
  isPossible: ({ facts }, { score }) => score <= facts.length,
  codes: [code],
  canGive: ({ state }) => state.clock !== null,
  dealOf: ({ state: { tables, cards } }) => ({
    tables,
    facts: cards.flatMap((card) => (card.kind === 'fact' ? [card.factors] : [])),
  }),
  rivalOf: ({ state }) => ({ score: scoreOf(state), seconds: state.clock?.seconds ?? null }),
  invite({ tables, facts }, player, rival) {
    keepToSetTables(tables, player);
    const seconds = learningOf(player).answerSeconds;
    return {
      choices: [
        t('clock', { count: facts.length }),
        tables.length > 0 ? tablesName(tables) : t('mixed'),
        t('time', { seconds: seconds ?? 0 }),
      ],
      note: rival && rival.seconds !== seconds ? t('ownTime', { seconds: rival.seconds ?? 0 }) : undefined,
      options: clockOptions(tables, { seconds }, facts),
    };
  },
  scoreOf,
  scoreName: (score) => game.card.scoreName(score, ''),
};
