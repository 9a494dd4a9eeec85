import { assign, fromPromise, setup } from 'xstate';
import { writeBody, type Body } from './body.ts';
import type { AnyChallenger, Played } from './challenger.ts';

export interface Sending {
  challenger: AnyChallenger;
  played: Played<unknown>;
  /** Of the challenge that the match came from. */
  code: string | undefined;
}

/** Makes a finished match into a challenge, which may mean reading its deck and its photographs. */
export const senderMachine = setup({
  types: {} as { context: Sending & { body?: Body }; input: Sending },
  actors: {
    write: fromPromise<Body, Sending>(({ input }) => writeBody(input.challenger, input.played, input.code)),
  },
}).createMachine({
  id: 'challenge-sender',
  context: ({ input }) => input,
  initial: 'writing',
  states: {
    writing: {
      invoke: {
        src: 'write',
        input: ({ context }) => context,
        onDone: { actions: assign({ body: ({ event }) => event.output }), target: 'ready' },
        onError: 'failed',
      },
    },
    ready: { type: 'final' },
    failed: { type: 'final' },
  },
});
