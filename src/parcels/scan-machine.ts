import { assertEvent, assign, enqueueActions, fromCallback, fromPromise, setup } from 'xstate';
import { errorOf, outputOf } from '../lib/invoked.ts';
import { watchCamera, type CameraProblem } from './camera.ts';
import { readParcelFile } from './file.ts';
import { SCAN_ROUTE } from './link.ts';
import type { Parcel } from './parcel.ts';
import { problemBehind } from './problem.ts';
import {
  carriesParcel,
  fromAddress,
  fromCamera,
  fromPasted,
  type ParcelForCode,
  type Received,
} from './receive.ts';

interface Input {
  videoElement: () => HTMLVideoElement | null;
  parcelForCode: ParcelForCode;
}

interface Context extends Input, Received {
  /** Where the problem came from, so that it is shown there. */
  source?: 'camera' | 'form';
  cameraProblem?: CameraProblem;
  /** The last short code. Its opener may refuse it, and then it is still there to be put right. */
  typedCode?: string;
  /** Counts the parcels, so that each is opened afresh. */
  arrivals: number;
}

type ScanEvent =
  | { type: 'LINK_OPENED' | 'CLOSE' | 'START_OVER' | 'RETRY' | 'CAMERA_STARTED' | 'HIDDEN' | 'SHOWN' }
  | { type: 'CODE_SEEN' | 'PASTE'; text: string }
  | { type: 'CHOOSE_FILE'; file: Blob }
  | { type: 'CAMERA_FAILED'; problem: CameraProblem };

const camera = fromCallback<ScanEvent, Input>(({ input, sendBack }) => {
  const leaving = new AbortController();
  void watchCamera(
    input.videoElement,
    {
      onStart: () => sendBack({ type: 'CAMERA_STARTED' }),
      onCode: (text) => sendBack({ type: 'CODE_SEEN', text }),
      onProblem: (problem) => sendBack({ type: 'CAMERA_FAILED', problem }),
    },
    leaving.signal,
  );
  return () => leaving.abort();
});

const watchPage = fromCallback<ScanEvent, string>(({ input: firstHash, sendBack }) => {
  function onHashChange(): void {
    if (carriesParcel(location.hash)) sendBack({ type: 'LINK_OPENED' });
    else if (location.hash === SCAN_ROUTE) sendBack({ type: 'CLOSE' });
  }
  const onVisibilityChange = (): void => sendBack({ type: document.hidden ? 'HIDDEN' : 'SHOWN' });
  // The machine reads the address as it is first drawn, but starts only after that is painted.
  if (location.hash !== firstHash) onHashChange();
  addEventListener('hashchange', onHashChange);
  document.addEventListener('visibilitychange', onVisibilityChange);
  return () => {
    removeEventListener('hashchange', onHashChange);
    document.removeEventListener('visibilitychange', onVisibilityChange);
  };
});

/** Waits for a parcel from the address, the camera, pasted text or a file. The camera runs only in `camera`. */
export const scanMachine = setup({
  types: {} as { context: Context; input: Input; events: ScanEvent },
  actors: {
    camera,
    watchPage,
    readFile: fromPromise<Parcel, Blob>(({ input }) => readParcelFile(input)),
  },
  guards: {
    addressHasLink: () => carriesParcel(location.hash),
    isHidden: () => document.hidden,
    hadNoCamera: ({ context }) => context.cameraProblem !== undefined,
    hasParcel: ({ context }) => context.parcel !== undefined,
  },
  actions: {
    readAddress: assign(() => fromAddress(location.hash)),
    clearAddress: () => {
      if (carriesParcel(location.hash)) history.replaceState(null, '', SCAN_ROUTE);
    },
    readCode: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'CODE_SEEN');
      const { parcel, collection, problem } = fromCamera(event.text, context.collection);
      const hasBegun = collection && !context.collection;
      enqueue.assign({ parcel, collection });
      // A message stays up through the good frames of a loop, or it would flicker too fast to read.
      if (problem) enqueue.assign({ problem, source: 'camera' });
      else if (hasBegun && context.problem === 'foreignCode') enqueue.assign({ problem: undefined });
    }),
    readPasted: assign(({ context, event }) => {
      assertEvent(event, 'PASTE');
      const typedCode = context.parcelForCode(event.text) && event.text;
      return { ...fromPasted(event.text, context.parcelForCode), typedCode, source: 'form' };
    }),
    takeFile: assign({ parcel: ({ event }) => outputOf<Parcel>(event) }),
    takeFileProblem: assign({ problem: ({ event }) => problemBehind(errorOf(event)), source: 'form' }),
    takeCameraProblem: assign(({ event }) => {
      assertEvent(event, 'CAMERA_FAILED');
      return { cameraProblem: event.problem };
    }),
    countArrival: assign({ arrivals: ({ context }) => context.arrivals + 1 }),
    forgetCameraProblem: assign({ cameraProblem: undefined }),
    forgetProblem: assign({ problem: undefined }),
    forgetAll: assign({ parcel: undefined, problem: undefined, collection: undefined }),
  },
}).createMachine({
  id: 'scan',
  context: ({ input }) => ({ ...input, arrivals: 0 }),
  invoke: { src: 'watchPage', input: () => location.hash },
  initial: 'starting',
  on: { LINK_OPENED: '.openingLink' },
  states: {
    starting: { always: [{ guard: 'addressHasLink', target: 'openingLink' }, 'scanning'] },
    openingLink: {
      entry: ['forgetAll', 'readAddress'],
      always: [{ guard: 'hasParcel', target: 'arrived' }, 'refused'],
    },
    scanning: {
      initial: 'camera',
      always: { guard: 'hasParcel', target: 'arrived' },
      on: {
        PASTE: { actions: 'readPasted' },
        CHOOSE_FILE: { actions: 'forgetProblem', target: '.readingFile' },
        START_OVER: { actions: 'forgetAll' },
      },
      states: {
        camera: {
          entry: 'forgetCameraProblem',
          always: { guard: 'isHidden', target: 'hidden' },
          invoke: { src: 'camera', input: ({ context }) => context },
          initial: 'asking',
          states: { asking: { on: { CAMERA_STARTED: 'watching' } }, watching: {} },
          on: {
            CODE_SEEN: { actions: 'readCode' },
            CAMERA_FAILED: { actions: 'takeCameraProblem', target: 'noCamera' },
            HIDDEN: 'hidden',
          },
        },
        hidden: { on: { SHOWN: 'camera' } },
        noCamera: { on: { RETRY: 'camera' } },
        readingFile: {
          invoke: {
            src: 'readFile',
            input: ({ event }) => {
              assertEvent(event, 'CHOOSE_FILE');
              return event.file;
            },
            onDone: { actions: 'takeFile' },
            onError: [
              { guard: 'hadNoCamera', actions: 'takeFileProblem', target: 'noCamera' },
              { actions: 'takeFileProblem', target: 'camera' },
            ],
          },
        },
      },
    },
    arrived: {
      entry: 'countArrival',
      on: { CLOSE: { actions: ['forgetAll', 'clearAddress'], target: 'scanning' } },
    },
    refused: { on: { CLOSE: { actions: ['forgetAll', 'clearAddress'], target: 'scanning' } } },
  },
});
