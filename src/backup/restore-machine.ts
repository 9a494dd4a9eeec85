import { assertEvent, assign, fromCallback, fromPromise, setup, type AnyActorRef } from 'xstate';
import { errorOf, outputOf } from '../lib/invoked.ts';
import { profiles } from '../storage/profiles.ts';
import type { GameRules } from '../storage/schema.ts';
import type { Backup } from './contents.ts';
import { problemBehind, type FileProblem } from './file-problem.ts';
import { findNamesakes, suggestAnswers, withAnswer, type Answers, type Namesakes } from './namesakes.ts';
import { readInWorker } from './read-in-worker.ts';
import { restore, type Gains } from './restore.ts';
import { inHundredths, type OnProgress } from './slices.ts';

interface Input {
  file: Blob;
  games: GameRules[];
}

interface Context extends Input {
  /** How far the reading or the storing has got, from 0 to 1. */
  done: number;
  problem?: FileProblem;
  backup?: Backup;
  questions: Namesakes[];
  answers: Answers;
  /** Why the last try at storing failed. */
  failure?: 'full' | 'unavailable';
  gains?: Gains;
}

type RestoreEvent =
  | { type: 'RESTORE' | 'CANCEL' | 'PLAYERS_CHANGED' }
  | { type: 'PROGRESS'; done: number }
  | { type: 'ANSWER'; arrivingId: string; hereId: string | null };

type Job = Context & { onProgress: OnProgress };

function jobInput({ context, self }: { context: Context; self: AnyActorRef }): Job {
  return { ...context, onProgress: (done) => self.send({ type: 'PROGRESS', done: inHundredths(done) }) };
}

/** One chosen file, from reading it to merging it in. Nothing is stored before `storing`. */
export const restoreMachine = setup({
  types: {} as { context: Context; input: Input; events: RestoreEvent },
  actors: {
    read: fromPromise<Backup, Job>(({ input, signal }) => readInWorker(input.file, input.onProgress, signal)),
    store: fromPromise<Gains, Job>(({ input: { backup, answers, games, onProgress } }) =>
      restore(backup as Backup, [...answers], games, onProgress),
    ),
    // They may still be on their way from the disk, or be changed in another tab.
    watchPlayers: fromCallback(({ sendBack }) => profiles.watch(() => sendBack({ type: 'PLAYERS_CHANGED' }))),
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
    askAboutNamesakes: assign(({ context }) => {
      const questions = findNamesakes(profiles.get() ?? [], context.backup?.profiles ?? []);
      const idsIn = (asked: Namesakes[]): string =>
        String(asked.flatMap(({ arriving, here }) => [arriving, ...here]).map(({ id }) => id));
      const areSame = idsIn(questions) === idsIn(context.questions);
      return { questions, answers: areSame ? context.answers : suggestAnswers(questions) };
    }),
    takeAnswer: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return { answers: withAnswer(context.answers, event.arrivingId, event.hereId) };
    }),
    startAfresh: assign({ done: 0, failure: undefined }),
    takeFailure: assign({
      failure: ({ event }) => (Object(errorOf(event)).name === 'QuotaExceededError' ? 'full' : 'unavailable'),
    }),
    takeGains: assign({ gains: ({ event }) => outputOf<Gains>(event) }),
    dropBackup: assign({ backup: undefined }),
  },
}).createMachine({
  id: 'restore',
  context: ({ input }) => ({ ...input, done: 0, questions: [], answers: new Map() }),
  initial: 'reading',
  states: {
    reading: {
      invoke: {
        src: 'read',
        input: jobInput,
        onDone: { actions: 'takeBackup', target: 'previewing' },
        onError: { actions: 'takeProblem', target: 'refused' },
      },
      on: { PROGRESS: { guard: 'hasAdvanced', actions: 'showProgress' }, CANCEL: 'cancelled' },
    },
    refused: { type: 'final' },
    previewing: {
      entry: 'askAboutNamesakes',
      invoke: { src: 'watchPlayers' },
      initial: 'ready',
      states: { ready: {}, failed: {} },
      on: {
        PLAYERS_CHANGED: { actions: 'askAboutNamesakes' },
        ANSWER: { actions: 'takeAnswer' },
        RESTORE: 'storing',
        CANCEL: 'cancelled',
      },
    },
    // It cannot be cancelled: it is one transaction, which lands whole or not at all.
    storing: {
      entry: 'startAfresh',
      invoke: {
        src: 'store',
        input: jobInput,
        onDone: { actions: 'takeGains', target: 'restored' },
        onError: { actions: 'takeFailure', target: 'previewing.failed' },
      },
      on: { PROGRESS: { guard: 'hasAdvanced', actions: 'showProgress' } },
    },
    restored: { type: 'final', entry: 'dropBackup' },
    cancelled: { type: 'final', entry: 'dropBackup' },
  },
});
