import { assertEvent, assign, emit, fromPromise, setup } from 'xstate';
import type { Deck } from '../../../machines/shared/deck.ts';
import { at } from '../../../machines/shared/list.ts';
import { outputOf } from '../../lib/invoked.ts';
import type { AnswerMode, Reading } from '../../quiz-files/reading.ts';
import { newId } from '../../storage/schema.ts';
import { readSource } from '../read-source.ts';
import { inNameOrder, pastedText, type Source } from '../sources.ts';
import { saveDeck } from '../store.ts';

export type ReadingOf<Kind extends Reading['kind']> = Extract<Reading, { kind: Kind }>;

/** A file that has been read. It stays in memory, and nowhere else, until someone has looked it over. */
interface ReadFile<Outcome extends Reading = Reading> {
  /** The id that its deck will have, so that adding it twice stores it once. */
  id: string;
  source: Source;
  reading: Outcome;
}

export type UsableFile = ReadFile<ReadingOf<'deck' | 'ambiguous'>>;
type UnusableFile = ReadFile<ReadingOf<'refused'>>;

interface Context {
  /** What is in the paste box. */
  pasted: string;
  /** Each batch of files was brought at one time. The first is being read. */
  batches: Source[][];
  /** What the first batch has given so far. */
  read: ReadFile[];
  /** Why there was nothing to read. */
  problem?: 'noFiles' | 'nothingPasted';
  waiting: UsableFile[];
  unusable: UnusableFile[];
  /** The file on show: the first that waits, unless another is still being stored. */
  current?: UsableFile;
  /** What it gave when it was read the way that the user chose. */
  chosen?: Reading;
}

type Store = { type: 'STORE'; id: string; deck: Deck };

type ImportEvent =
  | { type: 'READ_FILES'; sources: Source[] }
  | { type: 'EDIT_PASTED'; words: string }
  | { type: 'CHOOSE'; answers: AnswerMode }
  | Store
  | { type: 'LEAVE_OUT' | 'TAKEN_TO_EDITOR'; id: string }
  | {
      type:
        'READ_PASTED' | 'STOP' | 'DISMISS' | 'LEAVE_OUT_ALL' | 'CHOOSE_AGAIN' | 'RENAME' | 'LEAVE_PREVIEW';
    };

type News =
  { type: 'batchRead'; hasUsable: boolean } | { type: 'stored'; name: string; areMoreWaiting: boolean };

const isUnusable = (file: ReadFile): file is UnusableFile => file.reading.kind === 'refused';
const isUsable = (file: ReadFile): file is UsableFile => !isUnusable(file);
const nextSource = ({ batches, read }: Context): Source => at(at(batches, 0), read.length);

function withBatch({ batches }: Context, sources: Source[]): Partial<Context> {
  return { batches: [...batches, inNameOrder(sources)], unusable: [], problem: undefined };
}

function without({ waiting, unusable }: Context, id?: string): Partial<Context> {
  const isOther = (file: ReadFile): boolean => file.id !== id;
  return { waiting: waiting.filter(isOther), unusable: unusable.filter(isOther) };
}

/** The file's questions are now safe in a deck or in the editor, so the paste box need not keep them. */
function finishedWith(context: Context, file?: ReadFile): Partial<Context> {
  return { ...without(context, file?.id), pasted: file?.source.isPasted ? '' : context.pasted };
}

/** From files to stored decks. More files can be read while an earlier one is being looked over. */
export const importMachine = setup({
  types: {} as { context: Context; input: { pasted: string }; events: ImportEvent; emitted: News },
  actors: {
    read: fromPromise<Reading, { source: Source; answers?: AnswerMode }>(({ input }) =>
      readSource(input.source, { answers: input.answers }),
    ),
    /** Gives the deck's name, or undefined if storage refused it. */
    store: fromPromise<string | undefined, Store>(async ({ input: { id, deck } }) =>
      (await saveDeck(id, deck)) ? deck.category : undefined,
    ),
  },
  guards: {
    hasPasted: ({ context }) => context.pasted.trim() !== '',
    hasBatch: ({ context }) => context.batches.length > 0,
    hasUnreadFile: ({ context }) => context.read.length < at(context.batches, 0).length,
    isAnotherFirst: ({ context }) => context.current !== context.waiting[0],
    firstIs: ({ context }, kind: Reading['kind']) => context.waiting[0]?.reading.kind === kind,
    gaveDeck: ({ event }) => outputOf<Reading>(event).kind === 'deck',
    wasStored: ({ event }) => outputOf(event) !== undefined,
  },
  actions: {
    keepPasted: assign(({ event }) => {
      assertEvent(event, 'EDIT_PASTED');
      return { pasted: event.words };
    }),
    queueFiles: assign(({ context, event }) => {
      assertEvent(event, 'READ_FILES');
      return withBatch(context, event.sources);
    }),
    queuePasted: assign(({ context }) => withBatch(context, [pastedText(context.pasted)])),
    askForText: assign({ problem: 'nothingPasted' }),
    keepReading: assign({
      read: ({ context, event }) => [
        ...context.read,
        { id: newId(), source: nextSource(context), reading: outputOf<Reading>(event) },
      ],
    }),
    announceBatch: emit(({ context }) => ({
      type: 'batchRead' as const,
      hasUsable: context.read.some(isUsable),
    })),
    finishBatch: assign(({ context: { batches, read, waiting, unusable } }) => {
      // A file that is brought again takes the place of its earlier self.
      const paths = new Set(read.map(({ source }) => source.path));
      return {
        batches: batches.slice(1),
        read: [],
        problem: read.length === 0 ? ('noFiles' as const) : undefined,
        waiting: [...read.filter(isUsable), ...waiting.filter(({ source }) => !paths.has(source.path))],
        unusable: [...read.filter(isUnusable), ...unusable],
      };
    }),
    dropBatches: assign({ batches: [], read: [], problem: undefined }),
    dropUnusable: assign({ unusable: [] }),
    dropWaiting: assign({ waiting: [] }),
    dropFile: assign(({ context, event }) => {
      assertEvent(event, 'LEAVE_OUT');
      return without(context, event.id);
    }),
    finishEdited: assign(({ context, event }) => {
      assertEvent(event, 'TAKEN_TO_EDITOR');
      const file = [...context.waiting, ...context.unusable].find(({ id }) => id === event.id);
      return finishedWith(context, file);
    }),
    takeFirst: assign({ current: ({ context }) => context.waiting[0], chosen: undefined }),
    keepChosen: assign({ chosen: ({ event }) => outputOf<Reading>(event) }),
    finishStored: assign(({ context }) => finishedWith(context, context.current)),
    announceStored: emit(({ context, event }) => ({
      type: 'stored' as const,
      name: outputOf<string>(event),
      areMoreWaiting: context.waiting.length > 0,
    })),
  },
}).createMachine({
  id: 'import',
  context: ({ input }) => ({ pasted: input.pasted, batches: [], read: [], waiting: [], unusable: [] }),
  type: 'parallel',
  states: {
    intake: {
      initial: 'idle',
      on: {
        EDIT_PASTED: { actions: 'keepPasted' },
        READ_FILES: { actions: 'queueFiles' },
        READ_PASTED: [{ guard: 'hasPasted', actions: 'queuePasted' }, { actions: 'askForText' }],
        DISMISS: { actions: 'dropUnusable' },
      },
      states: {
        idle: { always: { guard: 'hasBatch', target: 'nextInBatch' } },
        nextInBatch: {
          always: [
            { guard: 'hasUnreadFile', target: 'reading' },
            { actions: ['announceBatch', 'finishBatch'], target: 'idle' },
          ],
        },
        reading: {
          invoke: {
            src: 'read',
            input: ({ context }) => ({ source: nextSource(context) }),
            onDone: { actions: 'keepReading', target: 'nextInBatch' },
          },
          on: { STOP: { actions: 'dropBatches', target: 'idle' } },
        },
      },
    },
    review: {
      initial: 'empty',
      on: {
        LEAVE_OUT: { actions: 'dropFile' },
        LEAVE_OUT_ALL: { actions: 'dropWaiting' },
        TAKEN_TO_EDITOR: { actions: 'finishEdited' },
      },
      states: {
        empty: { always: { guard: 'isAnotherFirst', target: 'opening' } },
        opening: {
          entry: 'takeFirst',
          always: [
            { guard: { type: 'firstIs', params: 'ambiguous' }, target: 'choosing' },
            { guard: { type: 'firstIs', params: 'deck' }, target: 'previewing' },
            { target: 'empty' },
          ],
        },
        choosing: {
          initial: 'asking',
          always: { guard: 'isAnotherFirst', target: 'opening' },
          on: { CHOOSE: '.rereading', LEAVE_PREVIEW: 'opening' },
          states: {
            asking: {},
            rereading: {
              invoke: {
                src: 'read',
                input: ({ context, event }) => {
                  assertEvent(event, 'CHOOSE');
                  return { source: (context.current as UsableFile).source, answers: event.answers };
                },
                onDone: [
                  { guard: 'gaveDeck', actions: 'keepChosen', target: '#import.review.previewing' },
                  { actions: 'keepChosen', target: 'asking' },
                ],
              },
            },
          },
        },
        previewing: {
          initial: 'ready',
          always: { guard: 'isAnotherFirst', target: 'opening' },
          on: { STORE: 'storing', CHOOSE_AGAIN: 'opening', LEAVE_PREVIEW: 'opening' },
          states: { ready: {}, notStored: { on: { RENAME: 'ready' } } },
        },
        // A write cannot be called back, so nothing but its end leaves this state.
        storing: {
          invoke: {
            src: 'store',
            input: ({ event }) => {
              assertEvent(event, 'STORE');
              return event;
            },
            onDone: [
              { guard: 'wasStored', actions: ['finishStored', 'announceStored'], target: 'opening' },
              { target: 'previewing.notStored' },
            ],
          },
        },
      },
    },
  },
});
