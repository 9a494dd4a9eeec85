import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bodyOf, FRIEND, offerOn, started } from './phones.ts';
import { CannotStart } from '../../src/match/game.ts';
import { dump } from '../backup/device.ts';
import { finished, MATCHES } from './matches.ts';

const bodyFor = (kind) => bodyOf(finished(kind));
const child = (more) => ({ ...FRIEND, ...more });

describe('a challenge is refused, with its cause,', () => {
  it.each([
    ['Memory', { version: 2 }, 'newer version'],
    ['Memory', { game: 'chess' }, 'does not have'],
    ['Memory', { game: 'pig' }, 'does not have'],
    ['Memory', { deal: {} }, 'damaged'],
    ['Memory', { rival: { score: 1 } }, 'damaged'],
    ['Trivia', { rival: { score: 11 } }, 'damaged'],
    [
      'Trivia',
      { deal: { length: 'five', deckId: 'space', asked: [{ id: 'new', order: [] }] } },
      'newer version',
    ],
    ['Beat the clock', { deal: { tables: [2], facts: [[7, 8]] } }, 'damaged'],
    ['Array, alone', { rival: { score: 99, grids: [[[0, 0, 1, 1]]] } }, 'damaged'],
    ['Array, alone', { rival: { score: 4, grids: [[[9, 9, 2, 2]]] } }, 'damaged'],
  ])('if %s comes with %j', async (kind, change, cause) => {
    await expect(offerOn({ ...(await bodyFor(kind)), ...change })).rejects.toThrow(cause);
  });

  it.each([
    ['Memory', { hiddenGames: { memory: true } }, 'not one of your games'],
    ['Array, alone', { age: 'under-5' }, 'not one of your games'],
    ['Memory', { fixedLevels: { memory: 'easy' } }, 'chosen your level'],
    ['Trivia', { fixedLevels: { trivia: '1' } }, 'chosen your level'],
    ['Trivia', { age: 'under-5' }, 'older children'],
    ['Array, alone', { learning: { tables: [2] } }, 'chosen your times tables (2)'],
    ['Beat the clock, with tables', { learning: { tables: [7] } }, 'chosen your times tables (7)'],
  ])('if %s would lift %j', async (kind, set, cause) => {
    const body = await bodyFor(kind);
    for (const sent of [body, { typed: body.code }])
      await expect(offerOn(sent, child(set))).rejects.toThrow(cause);
  });
});

it('keeps the time for each answer that a grown-up has set', async () => {
  const body = await bodyFor('Beat the clock, with tables');
  const { state } = await started(body, child({ learning: { tables: [6, 7, 8], answerSeconds: 15 } }));
  expect(state.clock.seconds).toBe(15);
});

it('stores nothing for a preview', async () => {
  await offerOn(await bodyFor('Trivia, with an own deck'));
  const filled = Object.entries(await dump()).filter(([, rows]) => Object.keys(rows).length > 0);
  expect(filled.map(([store]) => store)).toEqual(['profiles']);
});

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

it.each(Object.keys(MATCHES))(
  '%s with any one value changed is refused, or makes a save that opens',
  async (kind) => {
    const body = await bodyFor(kind);
    const oddValue = fc.constantFrom(undefined, null, -1, 0, 1, 13, 1e9, 0.5, '', '__proto__', [], {}, true);
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...pathsIn(body)), oddValue, async (path, value) => {
        const changed = structuredClone(body);
        path.slice(0, -1).reduce((inner, key) => inner[key], changed)[path.at(-1)] = value;
        const outcome = await started(changed).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(CannotStart);
      }),
      { seed: 1, numRuns: 60 },
    );
  },
);
