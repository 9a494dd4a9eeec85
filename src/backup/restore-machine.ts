import { assertEvent, assign, fromCallback, fromPromise, setup, type AnyActorRef } from 'xstate';
import { errorOf, outputOf } from '../lib/invoked.ts';
import { watchStores } from '../storage/changes.ts';
import type { GameRules } from '../storage/schema.ts';
import type { Changes } from './changes.ts';
import type { Backup, Device } from './contents.ts';
import { problemBehind, type FileProblem } from './file-problem.ts';
import { withAnswer, yesToAll } from './namesakes.ts';
import { contentsOf, type PartOfBackup } from './parcel/contents-of.ts';
import { decisionsIn, previewRestore, type Asked, type Comparison, type Preview } from './preview.ts';
import { readInWorker } from './read-in-worker.ts';
import { restore } from './restore.ts';
import { inHundredths, type OnProgress } from '../storage/slices.ts';

export interface RestoreRequest {
  source: Blob | PartOfBackup;
  games: GameRules[];
}

interface Context extends RestoreRequest {
  /** How far the present step has got, from 0 to 1. */
  done: number;
  problem?: FileProblem;
  backup?: Backup;
  asked: Asked;
  preview?: Preview;
  /** Kept, so that a changed answer does not read it all again. */
  device?: Device;
  /** Why the last try at storing failed. */
  failure?: 'full' | 'unavailable';
  outcome?: Changes;
}

type RestoreEvent =
  | { type: 'RESTORE' | 'CANCEL' | 'PLAYERS_CHANGED' | 'YES_TO_ALL' }
  | { type: 'TAKE_THEIRS'; isWanted: boolean }
  | { type: 'PROGRESS'; done: number }
  | { type: 'ANSWER'; arrivingId: string; hereId: string | null }
  | { type: 'BRING_BACK'; id: string; isWanted: boolean };

type Job = Context & { onProgress: OnProgress };

function jobInput({ context, self }: { context: Context; self: AnyActorRef }): Job {
  return { ...context, onProgress: (done) => self.send({ type: 'PROGRESS', done: inHundredths(done) }) };
}

/** One backup file or parcel, from reading it to merging it in. Nothing is stored before `storing`. */
export const restoreMachine = setup({
  types: {} as { context: Context; input: RestoreRequest; events: RestoreEvent },
  actors: {
    read: fromPromise<Backup, Job>(async ({ input: { source, onProgress }, signal }) =>
      source instanceof Blob ? readInWorker(source, onProgress, signal) : contentsOf(source),
    ),
    compare: fromPromise<Comparison, Job>(({ input: { backup, asked, device, onProgress }, signal }) =>
      previewRestore(backup as Backup, asked, device, (done) => signal.aborted || onProgress(done)),
    ),
    store: fromPromise<Changes, Job>(({ input: { backup, asked, games, onProgress } }) =>
      restore(backup as Backup, decisionsIn(asked), games, onProgress),
    ),
    watchPlayers: fromCallback(({ sendBack }) =>
      watchStores(['profiles'], () => sendBack({ type: 'PLAYERS_CHANGED' })),
    ),
  },
  guards: {
    hasAdvanced: ({ context, event }) => event.type === 'PROGRESS' && event.done !== context.done,
  },
  actions: {
    showProgress: assign(({ event }) => {
      assertEvent(event, 'PROGRESS');
      return { done: event.done };
    }),
    takeBackup: assign({ backup: ({ event }) => outputOf<Backup>(event) }),
    takeProblem: assign({ problem: ({ event }) => problemBehind(errorOf(event)) }),
    takeComparison: assign(({ event }) => outputOf<Comparison>(event)),
    forgetDevice: assign({ device: undefined }),
    takeAnswer: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      const { answers, saidNo = [] } = context.asked;
      const { arrivingId, hereId } = event;
      return {
        asked: {
          ...context.asked,
          answers: withAnswer(answers, arrivingId, hereId),
          saidNo: hereId === null ? [...saidNo, arrivingId] : saidNo,
        },
      };
    }),
    takeYesToAll: assign({
      asked: ({ context: { asked } }) => ({ ...asked, answers: yesToAll(asked.questions, asked.answers) }),
    }),
    takeTheirs: assign(({ context, event }) => {
      assertEvent(event, 'TAKE_THEIRS');
      return { asked: { ...context.asked, takesTheirs: event.isWanted } };
    }),
    takeWish: assign(({ context, event }) => {
      assertEvent(event, 'BRING_BACK');
      const others = context.asked.wantedBack.filter((id) => id !== event.id);
      return { asked: { ...context.asked, wantedBack: event.isWanted ? [...others, event.id] : others } };
    }),
    startAfresh: assign({ done: 0, failure: undefined }),
    takeFailure: assign({
      failure: ({ event }) => (Object(errorOf(event)).name === 'QuotaExceededError' ? 'full' : 'unavailable'),
    }),
    takeOutcome: assign({ outcome: ({ event }) => outputOf<Changes>(event) }),
    dropBackup: assign({ backup: undefined, device: undefined }),
  },
}).createMachine({
  id: 'restore',
  context: ({ input }) => ({
    ...input,
    done: 0,
    asked: { questions: [], answers: new Map(), wantedBack: [] },
  }),
  initial: 'reading',
  on: { PROGRESS: { guard: 'hasAdvanced', actions: 'showProgress' } },
  states: {
    reading: {
      invoke: {
        src: 'read',
        input: jobInput,
        onDone: { actions: 'takeBackup', target: 'previewing' },
        onError: { actions: 'takeProblem', target: 'refused' },
      },
      on: { CANCEL: 'cancelled' },
    },
    refused: { type: 'final' },
    previewing: {
      invoke: { src: 'watchPlayers' },
      initial: 'comparing',
      states: {
        comparing: {
          entry: 'startAfresh',
          invoke: {
            src: 'compare',
            input: jobInput,
            onDone: { actions: 'takeComparison', target: 'ready' },
            onError: { actions: 'takeProblem', target: '#restore.refused' },
          },
        },
        ready: { on: { RESTORE: '#restore.storing' } },
      },
      on: {
        PLAYERS_CHANGED: { actions: 'forgetDevice', target: '.comparing' },
        ANSWER: { actions: 'takeAnswer', target: '.comparing' },
        YES_TO_ALL: { actions: 'takeYesToAll', target: '.comparing' },
        TAKE_THEIRS: { actions: 'takeTheirs', target: '.comparing' },
        BRING_BACK: { actions: 'takeWish', target: '.comparing' },
        CANCEL: 'cancelled',
      },
    },
    // It cannot be cancelled: it is one transaction, which lands whole or not at all.
    storing: {
      entry: ['startAfresh', 'forgetDevice'],
      invoke: {
        src: 'store',
        input: jobInput,
        onDone: { actions: 'takeOutcome', target: 'restored' },
        onError: { actions: 'takeFailure', target: 'previewing.ready' },
      },
    },
    restored: { type: 'final', entry: 'dropBackup' },
    cancelled: { type: 'final', entry: 'dropBackup' },
  },
});
