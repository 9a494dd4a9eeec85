import { assertEvent, assign, emit, fromPromise, setup } from 'xstate';
import type { Deck } from '../../../machines/shared/deck.ts';
import { at } from '../../../machines/shared/list.ts';
import { outputOf } from '../../lib/invoked.ts';
import type { AnswerMode, FileGuidance, Reading, TableView } from '../../quiz-files/reading.ts';
import { newId } from '../../storage/schema.ts';
import { readSource } from './read-source.ts';
import { saveWithUndo } from '../undoable.ts';
import { inNameOrder, pastedText, type Source } from './sources.ts';
import { withGuidance } from './guidance.ts';

export type ReadingOf<Kind extends Reading['kind']> = Extract<Reading, { kind: Kind }>;

/** A file that has been read. It stays in memory, and nowhere else, until someone has looked it over. */
export interface ReadFile<Outcome extends Reading = Reading> {
  /** The id that its deck will have, so that adding it twice stores it once. */
  id: string;
  source: Source;
  reading: Outcome;
}

type UnusableFile = ReadFile<ReadingOf<'refused'>>;

/** A reading of the file on show, and what the user had said to get it. */
export interface Step {
  options: FileGuidance;
  reading: Reading;
}

interface Context {
  /** What is in the paste box. */
  pasted: string;
  /** Each batch of files was brought at one time. The first is being read. */
  batches: Source[][];
  /** What the first batch has given so far. */
  read: ReadFile[];
  /** Why there was nothing to read. */
  problem?: 'noFiles' | 'nothingPasted';
  waiting: ReadFile[];
  unusable: UnusableFile[];
  /** The file on show: the first that waits, unless another is still being stored. */
  current?: ReadFile;
  /** Its first reading, and then one for each answer. The last is on show. */
  steps: Step[];
  /** Why the last answer gave nothing, while its question is asked again. */
  answerProblem?: string;
  /** What the user has called its deck. */
  name?: string;
}

type Store = { type: 'STORE'; id: string; deck: Deck };

type Answer =
  | { type: 'CHOOSE'; answers: AnswerMode }
  | { type: 'SET_COLUMNS'; table: TableView }
  | { type: 'SET_ENCODING'; encoding: string };

type ImportEvent =
  | { type: 'READ_FILES'; sources: Source[] }
  | { type: 'EDIT_PASTED'; words: string }
  | Answer
  | { type: 'CHANGE_COLUMNS'; table: TableView }
  | { type: 'RENAME'; name: string }
  | Store
  | { type: 'LEAVE_OUT' | 'TAKEN_TO_EDITOR' | 'REOPEN' | 'LEAVE_PREVIEW'; id: string }
  | { type: 'READ_PASTED' | 'STOP' | 'DISMISS' | 'LEAVE_OUT_ALL' | 'CHOOSE_AGAIN' | 'BACK' };

type News =
  { type: 'batchRead'; hasUsable: boolean } | { type: 'stored'; name: string; areMoreWaiting: boolean };

const isUnusable = (file: ReadFile): file is UnusableFile => file.reading.kind === 'refused';
const isUsable = (file: ReadFile): boolean => !isUnusable(file);
const nextSource = ({ batches, read }: Context): Source => at(at(batches, 0), read.length);
const lastStep = ({ steps }: Context): Step => at(steps, steps.length - 1);
const isAmbiguous = ({ reading }: Step): boolean => reading.kind === 'ambiguous';

/** The answer to a question was refused, or brought the same question back. Another alphabet is always shown. */
function isNoProgress(
  { options, reading: asked }: Step,
  { options: { encoding }, reading: given }: Step,
): boolean {
  if (encoding !== options.encoding) return false;
  if (asked.kind === 'columns' && given.kind === 'columns') return asked.table.sheet === given.table.sheet;
  return given.kind === 'refused';
}

function withAnswer({ options, reading }: Step, answer: Answer): FileGuidance {
  if (answer.type === 'SET_ENCODING') return { ...options, encoding: answer.encoding };
  if (answer.type === 'CHOOSE') {
    return withGuidance(options, reading.kind === 'ambiguous' ? reading.sheet : undefined, {
      answers: answer.answers,
    });
  }
  // What was said of the old columns' answers may be untrue of the new ones'.
  const { sheet, columns, hasHeading } = answer.table;
  return withGuidance(options, sheet, { columns, hasHeading, answers: undefined });
}

function withBatch({ batches }: Context, sources: Source[]): Partial<Context> {
  return { batches: [...batches, inNameOrder(sources)], unusable: [], problem: undefined };
}

function without({ waiting, unusable }: Context, id?: string): Partial<Context> {
  const isOther = (file: ReadFile): boolean => file.id !== id;
  return { waiting: waiting.filter(isOther), unusable: unusable.filter(isOther) };
}

/** From files to stored decks. More files can be read while an earlier one is being looked over. */
export const importMachine = setup({
  types: {} as { context: Context; input: { pasted: string }; events: ImportEvent; emitted: News },
  actors: {
    read: fromPromise<Step, { source: Source; options: FileGuidance }>(
      async ({ input: { source, options } }) => ({
        options,
        reading: await readSource(source, options),
      }),
    ),
    /** Gives the deck's name, or undefined if storage refused it. */
    store: fromPromise<string | undefined, Store>(async ({ input: { id, deck } }) =>
      (await saveWithUndo(id, deck)) ? deck.category : undefined,
    ),
  },
  guards: {
    hasPasted: ({ context }) => context.pasted.trim() !== '',
    hasBatch: ({ context }) => context.batches.length > 0,
    hasUnreadFile: ({ context }) => context.read.length < at(context.batches, 0).length,
    isAnotherFirst: ({ context }) => context.current !== context.waiting[0],
    isAboutCurrent: ({ context, event }) => 'id' in event && event.id === context.current?.id,
    hasFile: ({ context }) => context.current !== undefined,
    hasDeck: ({ context }) => lastStep(context).reading.kind === 'deck',
    hasAnswered: ({ context }) => context.steps.length > 1,
    hasChosen: ({ context }) => context.steps.some(isAmbiguous),
    answerFailed: ({ context, event }) => isNoProgress(lastStep(context), outputOf<Step>(event)),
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
        { id: newId(), source: nextSource(context), reading: outputOf<Step>(event).reading },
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
      assertEvent(event, ['LEAVE_OUT', 'TAKEN_TO_EDITOR']);
      return without(context, event.id);
    }),
    putFirst: assign(({ context: { waiting, unusable }, event }) => {
      assertEvent(event, 'REOPEN');
      return {
        waiting: [...unusable.filter(({ id }) => id === event.id), ...waiting],
        unusable: unusable.filter(({ id }) => id !== event.id),
      };
    }),
    takeFirst: assign(({ context: { waiting, current, name } }) => ({
      current: waiting[0],
      steps: waiting[0] ? [{ options: {}, reading: waiting[0].reading }] : [],
      name: waiting[0] === current ? name : undefined,
    })),
    keepStep: assign({ steps: ({ context, event }) => [...context.steps, outputOf<Step>(event)] }),
    keepAnswerProblem: assign({
      answerProblem: ({ event }) =>
        outputOf<{ reading: ReadingOf<'refused' | 'columns'> }>(event).reading.message,
    }),
    dropAnswerProblem: assign({ answerProblem: undefined }),
    askColumns: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_COLUMNS');
      const reading: Reading = { kind: 'columns', message: '', table: event.table };
      return { steps: [...context.steps, { ...lastStep(context), reading }] };
    }),
    // So that going back finds the columns as they were left.
    keepColumns: assign(({ context: { steps }, event }) => {
      assertEvent(event, 'SET_COLUMNS');
      const answered = (step: Step): Step =>
        step.reading.kind === 'columns'
          ? { ...step, reading: { ...step.reading, table: event.table } }
          : step;
      return { steps: [...steps.slice(0, -1), ...steps.slice(-1).map(answered)] };
    }),
    dropStep: assign({ steps: ({ context }) => context.steps.slice(0, -1) }),
    dropChoices: assign({
      steps: ({ context: { steps } }) => steps.slice(0, steps.findIndex(isAmbiguous) + 1),
    }),
    keepName: assign(({ event }) => {
      assertEvent(event, 'RENAME');
      return { name: event.name };
    }),
    finishStored: assign(({ context }) => without(context, context.current?.id)),
    announceStored: emit(({ context, event }) => ({
      type: 'stored' as const,
      name: outputOf<string>(event),
      areMoreWaiting: context.waiting.length > 0,
    })),
  },
}).createMachine({
  id: 'import',
  context: ({ input }) => ({
    pasted: input.pasted,
    batches: [],
    read: [],
    waiting: [],
    unusable: [],
    steps: [],
  }),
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
            input: ({ context }) => ({ source: nextSource(context), options: {} }),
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
        TAKEN_TO_EDITOR: { actions: 'dropFile' },
        REOPEN: { actions: 'putFirst' },
      },
      states: {
        empty: { always: { guard: 'isAnotherFirst', target: 'opening' } },
        opening: {
          entry: 'takeFirst',
          always: [{ guard: 'hasFile', target: 'showing' }, { target: 'empty' }],
        },
        showing: {
          initial: 'nextStep',
          always: { guard: 'isAnotherFirst', target: 'opening' },
          on: {
            CHOOSE: '.rereading',
            SET_COLUMNS: { actions: 'keepColumns', target: '.rereading' },
            SET_ENCODING: '.rereading',
            CHANGE_COLUMNS: { actions: 'askColumns', target: '.nextStep' },
            CHOOSE_AGAIN: { guard: 'hasChosen', actions: 'dropChoices', target: '.nextStep' },
            BACK: { guard: 'hasAnswered', actions: 'dropStep', target: '.nextStep' },
            RENAME: { actions: 'keepName' },
            LEAVE_PREVIEW: { guard: 'isAboutCurrent', target: 'opening' },
          },
          states: {
            nextStep: { always: [{ guard: 'hasDeck', target: 'previewing' }, { target: 'asking' }] },
            asking: { exit: 'dropAnswerProblem' },
            rereading: {
              invoke: {
                src: 'read',
                input: ({ context, event }) => {
                  assertEvent(event, ['CHOOSE', 'SET_COLUMNS', 'SET_ENCODING']);
                  return {
                    source: (context.current as ReadFile).source,
                    options: withAnswer(lastStep(context), event),
                  };
                },
                onDone: [
                  { guard: 'answerFailed', actions: 'keepAnswerProblem', target: 'asking' },
                  { actions: 'keepStep', target: 'nextStep' },
                ],
              },
            },
            previewing: {
              initial: 'ready',
              on: { STORE: '#import.review.storing' },
              states: { ready: {}, notStored: { on: { RENAME: { actions: 'keepName', target: 'ready' } } } },
            },
          },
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
              { target: 'showing.previewing.notStored' },
            ],
          },
        },
      },
    },
  },
});
