import { assign, fromPromise, setup } from 'xstate';
import { CannotStart } from '../match/game.ts';
import type { Profile } from '../storage/schema.ts';
import type { Challengers } from './challenger.ts';
import { offerFor, takeUp, type Offer } from './offer.ts';
import { t } from './text.ts';

interface Input {
  player: Profile;
  body: unknown;
  challengers: Challengers;
}

interface Context extends Input {
  offer?: Offer;
  problem?: string;
}

/** From a challenge's arrival to its match. Nothing is stored before `START`. */
export const openerMachine = setup({
  types: {} as { context: Context; input: Input; events: { type: 'START' } },
  actors: {
    check: fromPromise<Offer, Input>(({ input }) => offerFor(input.player, input.body, input.challengers)),
    takeUp: fromPromise<unknown, Context>(({ input }) => takeUp(input.player, input.offer as Offer)),
  },
}).createMachine({
  id: 'challenge',
  context: ({ input }) => input,
  initial: 'checking',
  states: {
    checking: {
      invoke: {
        src: 'check',
        input: ({ context }) => context,
        onDone: { actions: assign({ offer: ({ event }) => event.output }), target: 'previewing' },
        onError: {
          actions: assign({
            problem: ({ event: { error } }) =>
              error instanceof CannotStart ? error.message : t('refused.unfetched'),
          }),
          target: 'refused',
        },
      },
    },
    previewing: { on: { START: { actions: assign({ problem: undefined }), target: 'starting' } } },
    starting: {
      invoke: {
        src: 'takeUp',
        input: ({ context }) => context,
        onDone: 'started',
        onError: { actions: assign({ problem: () => t('open.notStarted') }), target: 'previewing' },
      },
    },
    refused: { type: 'final' },
    started: { type: 'final' },
  },
});
