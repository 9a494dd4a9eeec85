import { assertEvent, assign, setup } from 'xstate';
import { range, sum } from '../../../machines/shared/list.ts';
import { rollDice, seedRandom, type Random } from '../../../machines/shared/random.ts';
import { NO_ROLLS, withThrows, type Counts } from './counts.ts';

interface Context {
  random: Random;
  counts: Counts;
  /** Dice that have been asked for and are still to land. */
  waiting: number;
  /** The most that may land together. */
  largestHandful: number;
}

/** `dice` is even, since they are thrown in pairs. */
type Roll = { type: 'ROLL'; dice: number; atOnce: boolean };

const FEWEST_HANDFULS = 8;
/** A handful is this share of the dice so far, so that the bars wobble first and then even out. */
const GROWTH = 0.4;

function landed({ random, counts, waiting }: Context, dice: number): Partial<Context> {
  const [faces, next] = rollDice(random, dice);
  const pairs = range(dice / 2).map((pair) => faces.slice(2 * pair, 2 * pair + 2));
  return { random: next, counts: withThrows(counts, pairs), waiting: waiting - dice };
}

/** Dice that belong to no game and are never stored. They land a handful at a time. */
export const pretendMachine = setup({
  types: {} as { context: Context; input: { seed: number }; events: Roll | { type: 'START_AGAIN' } },
  delays: { tumble: 100 },
  guards: {
    isAtOnce: ({ event }) => event.type === 'ROLL' && event.atOnce,
    haveAllLanded: ({ context }) => context.waiting === 0,
  },
  actions: {
    pickUp: assign(({ context, event }) => {
      assertEvent(event, 'ROLL');
      const waiting = context.waiting + event.dice;
      return { waiting, largestHandful: waiting / FEWEST_HANDFULS };
    }),
    landHandful: assign(({ context }) => {
      const handful = Math.min(GROWTH * sum(context.counts.faces), context.largestHandful);
      return landed(context, Math.min(context.waiting, 2 * Math.max(1, Math.round(handful / 2))));
    }),
    landAll: assign(({ context }) => landed(context, context.waiting)),
    clear: assign({ counts: NO_ROLLS, waiting: 0 }),
  },
}).createMachine({
  id: 'pretend dice',
  context: ({ input }) => ({
    random: seedRandom(input.seed),
    counts: NO_ROLLS,
    waiting: 0,
    largestHandful: 0,
  }),
  initial: 'resting',
  on: {
    ROLL: [
      { guard: 'isAtOnce', actions: ['pickUp', 'landAll'], target: '.resting' },
      { actions: ['pickUp', 'landHandful'], target: '.rolling' },
    ],
    START_AGAIN: { actions: 'clear', target: '.resting' },
  },
  states: {
    resting: {},
    rolling: {
      after: {
        tumble: [
          { guard: 'haveAllLanded', target: 'resting' },
          { actions: 'landHandful', target: 'rolling', reenter: true },
        ],
      },
    },
  },
});
