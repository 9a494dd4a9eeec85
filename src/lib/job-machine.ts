import { assign, fromPromise, setup } from 'xstate';
import { outputOf } from './invoked.ts';

export type Job<Output = unknown> = (signal: AbortSignal) => Promise<Output>;

type JobEvent = { type: 'RUN' | 'REPLACE'; job: Job };

/**
 * One piece of work at a time that fetches, and so can fail, such as opening a task or making a challenge.
 * Leaving the screen cancels it.
 */
export const jobMachine = setup({
  types: {} as { context: { output?: unknown }; events: JobEvent },
  actors: { job: fromPromise<unknown, Job>(({ input, signal }) => input(signal)) },
  actions: { keepOutput: assign({ output: ({ event }) => outputOf(event) }) },
}).createMachine({
  id: 'job',
  context: {},
  initial: 'idle',
  states: {
    idle: { on: { RUN: 'running', REPLACE: 'running' } },
    running: {
      on: { REPLACE: { target: 'running', reenter: true } },
      invoke: {
        src: 'job',
        input: ({ event }: { event: JobEvent }) => event.job,
        onDone: { actions: 'keepOutput', target: 'idle' },
        onError: 'failed',
      },
    },
    failed: { on: { RUN: 'running', REPLACE: 'running' } },
  },
});
