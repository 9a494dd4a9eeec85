import type { GameLogic } from '../shared/game.ts';
import { ABANDONED, type Summary } from '../shared/summary.ts';
import { practiceMachine } from './machine.ts';
import { begin, isDecided, scoreOf } from './rules.ts';
import { parse } from './save.ts';
import type { PracticeOptions, PracticeState } from './state.ts';

function summarise(state: PracticeState): Summary {
  const { subject, answers } = state;
  const isDone = isDecided(state);
  return {
    ending: isDone ? 'practised' : ABANDONED,
    variant: subject,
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
  saveVersion: 1,
  machine: practiceMachine,
  begin,
  parse,
  summarise,
};
