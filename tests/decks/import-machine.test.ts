import { describe, expect, test, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { importMachine } from '../../src/decks/import/import-machine.ts';
import { readDeck } from '../../src/quiz-files/read.ts';

vi.mock('virtual:decks', () => ({ default: () => [] }));

const FARM = 'Who says moo?\nA. Duck\nB. Cow\nANSWER: B';
const YARD = 'Who says baa?\nA. Sheep\nB. Hen\nANSWER: A';
const TWO_WAYS = JSON.stringify([{ question: 'Who says moo?', options: ['Cow', 'Duck', 'Hen'], answer: 1 }]);
const NO_QUIZ = 'Buy milk';

/** Something that the test lets happen when it chooses. */
function later() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

/** The machine with the real readers in place of the worker, and a map in place of the database. */
function start(pasted = '', reader = readDeck) {
  const storage = { decks: new Map(), hasRoom: true as unknown };
  const actors = {
    read: fromPromise(async ({ input: { source, options } }) => {
      const bytes = new Uint8Array(await (await source.open()).arrayBuffer());
      return { options, reading: reader(bytes, { ...options, fileName: source.path }) };
    }),
    store: fromPromise(async ({ input: { id, deck } }) => {
      if (!(await storage.hasRoom)) return undefined;
      storage.decks.set(id, deck);
      return deck.category;
    }),
  };
  const actor = createActor(importMachine.provide({ actors }), { input: { pasted } });
  const news = [];
  actor.on('*', (event) => news.push(event));
  actor.start();

  const context = () => actor.getSnapshot().context;
  const shown = () => context().steps.at(-1);
  function review() {
    const { review: state } = actor.getSnapshot().value;
    return state.showing ?? state;
  }
  const until = (state) => waitFor(actor, (snapshot) => snapshot.matches(state));
  const send = (type, details = {}) => actor.send({ type, ...details });
  function answer(type, details) {
    send(type, details);
    return waitFor(actor, () => review() !== 'rereading');
  }
  /** Each file's content may be a promise of it. */
  function bring(files) {
    const sources = Object.entries(files).map(([path, content]) => ({
      path,
      open: async () => new Blob([await content]),
    }));
    send('READ_FILES', { sources });
    return until({ intake: 'idle' });
  }
  function store() {
    const { current } = context();
    send('STORE', { id: current.id, deck: shown().reading.deck });
    return waitFor(actor, (snapshot) => !snapshot.matches({ review: 'storing' }));
  }
  const paths = (list) => context()[list].map(({ source }) => source.path);
  const storedAnswers = () => [...storage.decks.values()].map(({ questions }) => questions[0].answer);
  return { storage, news, context, shown, review, until, send, answer, bring, store, paths, storedAnswers };
}

describe('reading', () => {
  test('files wait in the order of their names, apart from those that gave no deck', async () => {
    const { bring, paths, news, review, storedAnswers } = start();
    await bring({ 'week 10': FARM, list: NO_QUIZ, 'week 9': YARD });
    expect([paths('waiting'), paths('unusable')]).toEqual([['week 9', 'week 10'], ['list']]);
    expect(news).toEqual([{ type: 'batchRead', hasUsable: true }]);
    expect([review(), storedAnswers()]).toEqual([{ previewing: 'ready' }, []]);
  });

  test('unusable files are listed until they are dismissed, or more files come', async () => {
    const { bring, paths, news, send } = start();
    await bring({ first: NO_QUIZ });
    expect(news).toEqual([{ type: 'batchRead', hasUsable: false }]);
    await bring({ second: NO_QUIZ });
    expect(paths('unusable')).toEqual(['second']);
    send('DISMISS');
    expect(paths('unusable')).toEqual([]);
  });

  test('an empty folder and an empty paste box are each explained', async () => {
    const { bring, context, send } = start(' \n');
    await bring({});
    expect(context().problem).toBe('noFiles');
    send('READ_PASTED');
    expect(context().problem).toBe('nothingPasted');
    await bring({ farm: FARM });
    expect(context().problem).toBeUndefined();
  });

  test('a file that is brought again takes the place of its earlier self', async () => {
    const { bring, paths, store, storedAnswers } = start();
    await bring({ a: FARM, b: FARM });
    await bring({ b: YARD });
    expect(paths('waiting')).toEqual(['b', 'a']);
    await store();
    expect(storedAnswers()).toEqual(['Sheep']);
  });

  test('files that come during a slow read are read after it', async () => {
    const { bring, paths } = start();
    const slow = later();
    const reads = [bring({ slow: slow.promise, bad: NO_QUIZ }), bring({ quick: YARD })];
    slow.resolve(FARM);
    await Promise.all(reads);
    expect([paths('waiting'), paths('unusable')]).toEqual([['quick', 'slow'], ['bad']]);
  });

  test('Stop drops what is being read, however late it arrives, and keeps what was waiting', async () => {
    const { bring, paths, send } = start();
    await bring({ earlier: FARM });
    const slow = later();
    void bring({ slow: slow.promise, unread: YARD });
    send('STOP');
    const next = bring({ next: slow.promise.then(() => NO_QUIZ) });
    slow.resolve(FARM);
    await next;
    expect([paths('waiting'), paths('unusable')]).toEqual([['earlier'], ['next']]);
  });
});

describe('a file that reads two ways', () => {
  test('cannot be stored until a reading is chosen, and the last choice counts', async () => {
    const { bring, review, send, answer, store, storedAnswers } = start();
    await bring({ who: TWO_WAYS });
    send('STORE', { id: 'who', deck: {} });
    expect(review()).toBe('asking');
    send('CHOOSE', { answers: 'zero' });
    await answer('CHOOSE', { answers: 'one' });
    await store();
    expect(storedAnswers()).toEqual(['Cow']);
  });

  test.each(['CHOOSE_AGAIN', 'BACK', 'LEAVE_PREVIEW'])('is asked about again after %s', async (event) => {
    const { bring, context, shown, review, send, answer } = start();
    await bring({ who: TWO_WAYS });
    await answer('CHOOSE', { answers: 'zero' });
    expect(review()).toEqual({ previewing: 'ready' });
    send(event, { id: context().current.id });
    expect([review(), shown().options, shown().reading.kind]).toEqual(['asking', {}, 'ambiguous']);
  });

  test('says why a choice gave no deck, and goes on asking', async () => {
    const { bring, context, shown, answer } = start();
    await bring({ who: TWO_WAYS });
    await answer('CHOOSE', { answers: 'letter' });
    expect(context().answerProblem).toMatch(/None of the questions/);
    expect(shown().reading.kind).toBe('ambiguous');
    await answer('CHOOSE', { answers: 'one' });
    expect(context().answerProblem).toBeUndefined();
  });
});

describe('what the readers cannot settle', () => {
  const PAIR = ['question', 'answer'];
  const tableIn = (sheet, columns = ['skip', 'skip']) => ({ sheet, rows: [], columns, hasHeading: false });

  /** Each of two sheets needs its columns, and then its answers. */
  function workbook(bytes, options) {
    for (const sheet of ['Maths', 'Farm']) {
      const { columns, answers } = options.sheets?.find((each) => each.sheet === sheet) ?? {};
      if (!columns?.includes('question'))
        return { kind: 'columns', message: columns ? 'No question' : 'Which?', table: tableIn(sheet) };
      if (!answers) return { kind: 'ambiguous', message: '', choices: [], sheet };
    }
    return readDeck(bytes, { fileName: 'book' });
  }

  async function answerBothSheets() {
    const flow = start('', workbook);
    await flow.bring({ book: FARM });
    for (const [sheet, answers] of [
      ['Maths', 'zero'],
      ['Farm', 'one'],
    ]) {
      await flow.answer('SET_COLUMNS', { table: tableIn(sheet, PAIR) });
      await flow.answer('CHOOSE', { answers });
    }
    return flow;
  }

  test('is asked a sheet at a time, and no answer reaches another sheet', async () => {
    const { shown, review } = await answerBothSheets();
    expect(review()).toEqual({ previewing: 'ready' });
    expect(shown().options).toEqual({
      sheets: [
        { sheet: 'Maths', columns: PAIR, hasHeading: false, answers: 'zero' },
        { sheet: 'Farm', columns: PAIR, hasHeading: false, answers: 'one' },
      ],
    });
  });

  test('changed columns have their answers asked about again, and the typed name stays', async () => {
    const { context, shown, send, answer } = await answerBothSheets();
    send('RENAME', { name: 'Mine' });
    send('CHANGE_COLUMNS', { table: tableIn('Maths', PAIR) });
    await answer('SET_COLUMNS', { table: tableIn('Maths', ['answer', 'question']) });
    expect(shown().reading).toMatchObject({ kind: 'ambiguous', sheet: 'Maths' });
    send('BACK');
    expect(shown().reading.table.columns).toEqual(['answer', 'question']);
    send('BACK');
    expect([shown().reading.kind, context().name]).toEqual(['deck', 'Mine']);
  });

  test('columns that will not do are explained under the same question', async () => {
    const { bring, context, answer } = start('', workbook);
    await bring({ book: FARM });
    await answer('SET_COLUMNS', { table: tableIn('Maths') });
    expect([context().answerProblem, context().steps.length]).toEqual(['No question', 1]);
  });

  test('a refused file can be brought back ahead of the rest, and read in another alphabet', async () => {
    const { bring, context, paths, send, answer, store, storedAnswers } = start(
      '',
      (bytes, { encoding, fileName }) =>
        readDeck(encoding === 'koi8-r' ? new TextEncoder().encode(YARD) : bytes, { fileName }),
    );
    await bring({ farm: FARM, garbled: NO_QUIZ });
    const farm = context().current.id;
    send('RENAME', { name: 'For the farm' });
    send('REOPEN', { id: context().unusable[0].id });
    expect([paths('waiting'), paths('unusable'), context().name]).toEqual([
      ['garbled', 'farm'],
      [],
      undefined,
    ]);
    await answer('SET_ENCODING', { encoding: 'windows-1251' });
    await answer('SET_ENCODING', { encoding: 'koi8-r' });
    // The other file's preview closes late.
    send('LEAVE_PREVIEW', { id: farm });
    await store();
    expect(storedAnswers()).toEqual(['Sheep']);
  });
});

describe('storing', () => {
  test('files are stored one at a time, and one that is left out is not', async () => {
    const { bring, context, news, review, send, store, storedAnswers } = start();
    await bring({ a: FARM, b: TWO_WAYS, c: YARD });
    await store();
    send('LEAVE_OUT', { id: context().current.id });
    await store();
    expect([review(), storedAnswers()]).toEqual(['empty', ['Cow', 'Sheep']]);
    expect(news.slice(1)).toEqual([
      { type: 'stored', name: 'A', areMoreWaiting: true },
      { type: 'stored', name: 'C', areMoreWaiting: false },
    ]);
  });

  test('all that wait can be cancelled at once', async () => {
    const { bring, context, review, send } = start();
    await bring({ a: FARM, b: YARD });
    send('LEAVE_OUT_ALL');
    expect([review(), context().current]).toEqual(['empty', undefined]);
  });

  test('a deck that storage refuses stays on show, to be tried again', async () => {
    const { bring, review, send, storage, store, storedAnswers } = start();
    await bring({ farm: FARM });
    storage.hasRoom = false;
    await store();
    expect(review()).toEqual({ previewing: 'notStored' });
    send('RENAME', { name: 'Yard' });
    expect(review()).toEqual({ previewing: 'ready' });
    storage.hasRoom = true;
    await store();
    expect(storedAnswers()).toEqual(['Cow']);
  });

  test('a slow write finishes with its own file, though the preview is left and another file comes', async () => {
    const { bring, context, paths, send, storage, store, storedAnswers } = start();
    await bring({ farm: FARM });
    const room = later();
    storage.hasRoom = room.promise;
    const stored = store();
    send('LEAVE_PREVIEW', { id: context().current.id });
    await bring({ yard: YARD });
    room.resolve(true);
    await stored;
    expect([paths('waiting'), storedAnswers()]).toEqual([['yard'], ['Cow']]);
  });
});

describe('pasted text', () => {
  async function paste(words) {
    const flow = start();
    flow.send('EDIT_PASTED', { words });
    flow.send('READ_PASTED');
    await flow.until({ intake: 'idle' });
    return flow;
  }

  test('is kept when its preview is cancelled, and when a file is stored', async () => {
    const { bring, context, send, store } = await paste(FARM);
    send('LEAVE_OUT', { id: context().current.id });
    await bring({ yard: YARD });
    await store();
    expect(context()).toMatchObject({ pasted: FARM, waiting: [] });
  });

  test('is kept once it is stored', async () => {
    const { context, store } = await paste(FARM);
    await store();
    expect(context()).toMatchObject({ pasted: FARM, waiting: [] });
  });

  test.each([
    ['waiting', FARM],
    ['unusable', NO_QUIZ],
  ])('is kept when it is taken to the editor from the %s files', async (list, words) => {
    const { context, send } = await paste(words);
    send('TAKEN_TO_EDITOR', { id: context()[list][0].id });
    expect(context()).toMatchObject({ pasted: words, [list]: [] });
  });
});
