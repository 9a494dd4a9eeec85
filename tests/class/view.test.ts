import '../decks/served.ts';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { factItem, questionItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import { classFile } from '../../src/class/view/class-file.ts';
import { mostMissedFirst } from '../../src/class/view/misses.ts';
import { readClass } from '../../src/class/view/read-class.ts';
import { tableStatus } from '../../src/class/view/table-status.ts';
import { hasFinished } from '../../src/class/view/task-reports.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { TASK_GAMES } from '../../src/shell/task-games.ts';
import { read } from '../../src/storage/database.ts';
import { becomeDevice } from '../backup/device.ts';
import { deck, profile, result, START, task } from '../backup/samples.ts';
import { classOf, classResults } from './sample.ts';

const [ada, bo, cy] = [profile('p3', 'Ada'), profile('p2', 'bo'), profile('p1', 'Cy')];

let matches = 0;
/** Each match ends after the one before. */
function answered(child, answers, more = {}) {
  const played = result(`r${++matches}`, [child], {
    game: 'practice',
    endedAt: START + matches * 1000,
    ...more,
  });
  const seat = {
    ...played.seats[0],
    answers: answers.map(([item, right]) => ({ item, right })),
    score: answers.filter(([, right]) => right).length,
  };
  return { ...played, seats: [seat] };
}

async function classOn(device, watch = (tables) => tables) {
  await becomeDevice({ profiles: [cy, bo, ada], ...device });
  return read((tables) => readClass(watch(tables), CARDS, TASK_GAMES));
}

describe('a child’s table', () => {
  const sevens = (count, missed) => range(count).map((place) => [factItem(7, place + 1), place >= missed]);

  it.each([
    ['is not asked', [], { status: 'new', missed: 0, right: 0 }],
    ['needs help at a quarter missed', [sevens(12, 3)], { status: 'missed', missed: 3, right: 9 }],
    ['is being learned after a slip or two', [sevens(12, 2)], { status: 'learning', missed: 2, right: 10 }],
    [
      'forgets a miss that was put right',
      [sevens(12, 6), sevens(12, 0)],
      { status: 'learning', missed: 0, right: 12 },
    ],
    [
      'is not known with nine facts',
      range(3).map(() => sevens(9, 0)),
      { status: 'learning', missed: 0, right: 9 },
    ],
    ['is known with ten', range(3).map(() => sevens(10, 0)), { status: 'known', missed: 0, right: 10 }],
  ])('%s', async (_, rounds, expected) => {
    const { pupils } = await classOn({ results: rounds.map((round) => answered(ada, round)) });
    expect(tableStatus(pupils[0].attempts, 7)).toEqual(expected);
  });
});

it('puts first what most children last missed, in any game, and names them from A to Z', async () => {
  const [hard, easy] = [factItem(7, 8), factItem(2, 3)];
  const results = [
    answered(cy, [
      [hard, false],
      [easy, false],
    ]),
    answered(
      ada,
      [
        [factItem(8, 7), false],
        [easy, false],
      ],
      { game: 'array' },
    ),
    answered(bo, [
      [hard, true],
      [easy, true],
    ]),
    answered(ada, [[easy, true]]),
  ];
  const missed = mostMissedFirst((await classOn({ results })).pupils);
  expect(missed.map(({ item, asked, missedBy }) => [item, asked, missedBy.map(({ name }) => name)])).toEqual([
    [hard, 3, ['Ada', 'Cy']],
    [easy, 3, ['Cy']],
  ]);
});

it('marks a task by each child’s first go, and does not wait for a part that they cannot play', async () => {
  const fact = factItem(7, 8);
  const { open } = await classOn({
    profiles: [ada, { ...bo, hiddenGames: { trivia: true } }, cy],
    tasks: [task('t', { deck: { id: 'space', name: 'Space' }, children: [ada.id, bo.id] })],
    results: [
      answered(
        ada,
        [
          [fact, false],
          [fact, true],
        ],
        { task: 't:tables' },
      ),
      answered(
        ada,
        [
          [fact, true],
          [fact, true],
        ],
        { task: 't:tables' },
      ),
      answered(bo, [[fact, true]], { task: 't:tables' }),
    ],
  });
  const marksOf = (row) => row.marks.map(({ status, score }) => score ?? status);
  expect(open[0].rows.map((row) => [row.child.name, ...marksOf(row), hasFinished(row)])).toEqual([
    ['Ada', { right: 1, asked: 2 }, 'waiting', false],
    ['bo', { right: 1, asked: 1 }, 'barred', true],
  ]);
});

it('reads no more rows for ten times the results', async () => {
  const children = classOf(4);
  async function rowsRead(count) {
    let rows = 0;
    const watch = (tables) => ({
      ...tables,
      get: (...wanted) => (rows++, tables.get(...wanted)),
      list: (...wanted) => tables.list(...wanted).then((found) => ((rows += found.length), found)),
    });
    await classOn({ profiles: children, tasks: [task('t')], results: classResults(count, children) }, watch);
    return rows;
  }
  const few = await rowsRead(40);
  expect(few).toBeGreaterThan(children.length);
  expect(await rowsRead(400)).toBe(few);
});

it('writes one CSV, with facts and questions named, and users’ text kept as text', async () => {
  const questions = [{ question: '=1+2, "halved"?', options: ['3/2', '1'], answer: '3/2' }];
  const record = await classOn({
    profiles: [ada, profile('p4', '@Bo')],
    decks: [{ ...deck('d', 'Fractions'), questions }],
    tasks: [task('t', { children: [ada.id] })],
    results: [
      answered(
        ada,
        [
          [factItem(8, 7), true],
          [factItem(7, 8), false],
        ],
        { task: 't:tables' },
      ),
      answered(ada, [[questionItem('d', questions[0]), true]], { game: 'trivia', variant: 'd' }),
    ],
  });
  const { data } = Papa.parse(await (await classFile(record)).text(), { skipEmptyLines: true });
  expect(data.map((row) => row.slice(0, -1))).toEqual([
    ['Child', 'Kind', 'Topic', 'Item', 'Answer', 'Status', 'Right', 'Missed'],
    ["'@Bo", '', '', '', '', 'Not asked yet', '', ''],
    ['Ada', 'Task', '7 times table', expect.stringContaining('Task set 202'), '', 'Done', '1', '1'],
    ['Ada', 'Fact', '7 and 8 times tables', '7 × 8', '56', 'Missed lately', '1', '1'],
    ['Ada', 'Question', 'Fractions', `'=1+2, "halved"?`, "'3/2", 'Right lately', '1', '0'],
  ]);
});
