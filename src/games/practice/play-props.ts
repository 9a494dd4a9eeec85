import type { Actor, SnapshotFrom } from 'xstate';
import type { practiceMachine } from '../../../machines/practice/machine.ts';
import type { TimesRight } from '../../progress/growth.ts';

/** What each kind of round's board is given. */
export interface PlayProps {
  snapshot: SnapshotFrom<typeof practiceMachine>;
  send: Actor<typeof practiceMachine>['send'];
  /** Why the next round could not be planned. */
  problem: string | undefined;
  /** From before this round, until it is on record. */
  timesRight: TimesRight | undefined;
  isFirstTime: boolean;
  playAgain: () => void;
}
