import type { GameLogic } from '../shared/game.ts';
import { CODED_SEEDS } from '../shared/random.ts';
import { ABANDONED, type Summary } from '../shared/summary.ts';
import { clockVariant } from './clock.ts';
import { practiceMachine } from './machine.ts';
import { begin, isDecided, scoreOf } from './rules.ts';
import { parse } from './save.ts';
import type { PracticeOptions, PracticeState } from './state.ts';

function summarise(state: PracticeState): Summary {
  const { subject, answers, clock, tables } = state;
  const isDone = isDecided(state);
  const ending = clock ? 'clock' : 'practised';
  return {
    ending: isDone ? ending : ABANDONED,
    variant: clock ? clockVariant(clock, tables) : subject,
    seats: [
      {
        outcome: isDone ? 'completed' : ABANDONED,
        score: scoreOf(state),
        rolls: [],
        answers,
        counts: {},
      },
    ],
  };
}

export const practiceLogic: GameLogic<PracticeOptions, PracticeState, typeof practiceMachine> = {
  id: 'practice',
  saveVersion: 2,
  machine: practiceMachine,
  seeds: CODED_SEEDS,
  begin,
  parse,
  summarise,
  stopwatch: ({ stepMs }) => stepMs,
};
