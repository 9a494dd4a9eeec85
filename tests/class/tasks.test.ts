import '../decks/served.ts';
import { describe, expect, it, vi } from 'vitest';
import { identified } from '../../machines/shared/question-ids.ts';
import { allQuestions } from '../../machines/trivia/rules.ts';
import { openAssignment } from '../../src/class/home/open-assignment.ts';
import { readToDo } from '../../src/class/home/to-do.ts';
import { loadGame } from '../../src/shell/games.ts';
import { TASK_GAMES } from '../../src/shell/task-games.ts';
import { TILES } from '../../src/shell/tiles.ts';
import { read } from '../../src/storage/database.ts';
import { profiles } from '../../src/storage/profiles.ts';
import { becomeDevice, dump } from '../backup/device.ts';
import { deck, profile, result, save, START, task } from '../backup/samples.ts';
import { builtInDeck } from '../decks/built-in.ts';

vi.stubGlobal('location', {});

const ada = profile('ada', 'Ada');
const SPACE = { id: 'space', name: 'Space' };
const both = task('t', { tables: [7, 8], deck: SPACE });

async function waitingFor(child, device) {
  await becomeDevice({ profiles: [child], ...device });
  profiles.set([child]);
  return read((tables) => readToDo(tables, child, TASK_GAMES));
}

async function open(assignment) {
  await openAssignment(assignment, { tiles: TILES, loadGame }, new AbortController().signal);
  return (await dump()).saves[`${assignment.child.id}/${assignment.game.tile.id}`];
}

describe('what waits on a home screen', () => {
  const gaveUp = (played) => ({ ...played, seats: [{ ...played.seats[0], outcome: 'abandoned' }] });

  it.each([
    ['both parts of a new task', ada, { tasks: [both] }, ['t:tables', 't:deck']],
    [
      'what is not done yet',
      ada,
      { tasks: [both], results: [result('r', [ada], { task: 't:deck' })] },
      ['t:tables'],
    ],
    [
      'a part that was given up',
      ada,
      { tasks: [both], results: [gaveUp(result('r', [ada], { task: 't:deck' }))] },
      ['t:tables', 't:deck'],
    ],
    [
      'a part that only a classmate did',
      ada,
      { tasks: [both], results: [result('r', [profile('bo')], { task: 't:deck' })] },
      ['t:tables', 't:deck'],
    ],
    [
      'the latest task first',
      ada,
      { tasks: [task('a'), task('b', { setAt: START + 1 })] },
      ['b:tables', 'a:tables'],
    ],
    ['no closed task', ada, { tasks: [{ ...both, closedAt: START }] }, []],
    ['no task for others', ada, { tasks: [{ ...both, children: ['bo'] }] }, []],
    [
      'a task for the child’s id on another tablet',
      { ...ada, aliases: ['a2'] },
      { tasks: [task('t', { children: ['a2'] })] },
      ['t:tables'],
    ],
    [
      'no deck that is not here',
      ada,
      { tasks: [{ ...both, deck: { id: 'gone', name: 'Gone' } }] },
      ['t:tables'],
    ],
    ['no hidden game', { ...ada, hiddenGames: { trivia: true } }, { tasks: [both] }, ['t:tables']],
    [
      'no tables but those that are set',
      { ...ada, learning: { tables: [2] } },
      { tasks: [both] },
      ['t:deck'],
    ],
  ])('is %s', async (_, child, device, keys) => {
    expect((await waitingFor(child, device)).map(({ key }) => key)).toEqual(keys);
  });
});

describe('opening a task', () => {
  it('asks its tables alone, within those that a grown-up has set', async () => {
    const [tables] = await waitingFor({ ...ada, learning: { tables: [2, 8] } }, { tasks: [both] });
    const { state, task: part } = await open(tables);
    expect([part, state.tables, location.hash]).toEqual(['t:tables', [8], '#/practice']);
    expect(state.cards.length).toBeGreaterThan(5);
    expect(state.cards.filter(({ factors }) => !factors.includes(8))).toEqual([]);
  });

  it('asks a whole deck, and nothing above a fixed level', async () => {
    const idsAsked = async (child) => {
      const [, quiz] = await waitingFor(child, { tasks: [both] });
      return allQuestions((await open(quiz)).state)
        .map(({ id }) => id)
        .sort();
    };
    const upTo = (hardest) =>
      identified(builtInDeck('space').questions)
        .filter(({ level }) => level <= hardest)
        .map(({ id }) => id)
        .sort();
    expect(await idsAsked({ ...ada, age: '5-to-7' })).toEqual(upTo(3));
    expect(await idsAsked({ ...ada, fixedLevels: { trivia: '2' } })).toEqual(upTo(2));
    const [quiz] = await waitingFor({ ...ada, age: 'under-5' }, { tasks: [both] });
    expect(quiz.limit).toBe('fewerQuestions');
  });

  it('asks the same 30 questions of a large deck on every tablet', async () => {
    const questions = Array.from({ length: 80 }, (_, n) => ({
      question: `${n}?`,
      options: ['x', 'y'],
      answer: 'x',
    }));
    const device = {
      decks: [{ ...deck('bank', 'Bank'), questions }],
      tasks: [task('t', { tables: [], deck: { id: 'bank', name: 'Bank' } })],
    };
    const askedOf = async (child) =>
      allQuestions((await open((await waitingFor(child, device))[0])).state)
        .map(({ question }) => question)
        .sort();
    const hers = await askedOf(ada);
    expect(hers).toHaveLength(30);
    expect(await askedOf(profile('bo'))).toEqual(hers);
  });

  it('goes on with the match that it began, and loses no other', async () => {
    const saves = [save('mine', [ada], { game: 'practice' })];
    const [tables] = await waitingFor(ada, { tasks: [both], saves });
    const { matchId } = await open(tables);
    expect((await open(tables)).matchId).toBe(matchId);
    expect(JSON.stringify((await dump()).setAside)).toContain('"matchId":"mine"');
  });
});
