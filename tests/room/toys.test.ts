import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryLogic } from '../../machines/memory/logic.ts';
import { factItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import { stakeLogic } from '../../machines/stake/logic.ts';
import { groupBy } from '../../src/lib/group-by.ts';
import { TOY_AVATARS } from '../../src/profiles/more-avatars.ts';
import { factsOfTable } from '../../src/progress/growth.ts';
import { earnedBy } from '../../src/room/collection.ts';
import { shelfLayout } from '../../src/room/shelf-layout.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { TOYS } from '../../src/shell/toys.tsx';
import { buildTotals } from '../../src/storage/totals.ts';
import { resultOf } from '../progress/results.ts';
import { ADA, longCareer, memoryOptions, played } from './play.ts';

function toysFor(results) {
  const totals = [...groupBy(results, ({ game }) => game)].map(([game, ofGame]) => [
    game,
    buildTotals(ADA.profileId, ofGame, CARDS),
  ]);
  return earnedBy(TOYS, new Map(totals)).map(({ id }) => id);
}

const GAMES = [...new Set(TOYS.map(({ game }) => game.id))];
const CAREER = longCareer();
const GIVEN_UP = longCareer(2).filter(({ ending }) => ending === 'abandoned');

test('there are forty toys or more, no two alike, and one for each locked avatar', () => {
  expect(TOYS.length).toBeGreaterThanOrEqual(40);
  for (const of of [({ id }) => id, (toy) => toy.name(), ({ picture }) => picture]) {
    expect(new Set(TOYS.map(of)).size).toBe(TOYS.length);
  }
  expect(TOYS.flatMap(({ avatar }) => avatar ?? []).sort()).toEqual([...TOY_AVATARS].sort());
});

test('every toy can be earned on the real machines', () => {
  expect(toysFor([])).toEqual([]);
  expect(toysFor(CAREER)).toEqual(TOYS.map(({ id }) => id));
});

test.each(GAMES)('any finished game of %s earns its first toy, and games given up earn none', (game) => {
  const first = TOYS.find((toy) => toy.game.id === game).id;
  for (const result of CAREER.filter((one) => one.game === game)) expect(toysFor([result])).toContain(first);
  const givenUp = GIVEN_UP.filter((one) => one.game === game);
  expect(givenUp).not.toEqual([]);
  expect(toysFor(givenUp)).toEqual([]);
});

test('no further results take a toy away, wherever they fall in time', () => {
  const goneBadly = (result) => ({
    ...result,
    seats: result.seats.map((seat) => ({
      ...seat,
      outcome: 'loss',
      score: 0,
      answers: seat.answers.map(({ item }) => ({ item, right: false })),
    })),
  });
  const anyResult = fc
    .tuple(fc.constantFrom(...CAREER, ...CAREER.map(goneBadly), ...GIVEN_UP), fc.nat(2000))
    .map(([result, endedAt]) => ({ ...result, endedAt }));
  fc.assert(
    fc.property(fc.subarray(CAREER), fc.array(anyResult, { size: 'large' }), (mine, more) => {
      const merged = toysFor([...mine, ...more]);
      expect(merged).toEqual(expect.arrayContaining(toysFor(mine)));
      expect(toysFor([...more, ...mine])).toEqual(merged);
    }),
    { seed: 14, numRuns: 40 },
  );
});

test('a small child who plays only the smallest board, with no stars to speak of, soon has more', () => {
  const game = played(memoryLogic, memoryOptions('tiny'), 1);
  const fumbled = { ...game, seats: [{ ...game.seats[0], score: 1 }] };
  const counts = range(8).map((index) => toysFor(Array(index + 1).fill(fumbled)).length);
  expect(counts).toEqual([1, 2, 3, 3, 4, 4, 4, 5]);
});

test('betting more, more often or with more luck earns no more than going broke once', () => {
  const allIn = ({ context }) => ({ type: 'GO', wager: String(Math.floor(context.balance / 2)), alike: 2 });
  const wallets = range(100).map((seed) => played(stakeLogic, {}, seed, { move: allIn }));
  expect(new Set(wallets.map(({ ending }) => ending))).toEqual(new Set(['broke', 'bank-broken']));
  expect(toysFor(wallets)).toEqual(['big-top']);
  expect(toysFor([wallets.find(({ ending }) => ending === 'broke')])).toEqual(['big-top']);
});

test("a table's toy comes with the third right answer to its last fact, in any game, and misses leave it", () => {
  const round = (game, facts, right = true) =>
    resultOf(ADA.profileId, 0, game, {
      seat: { answers: facts.map((fact) => ({ item: factItem(...fact), right })) },
    });
  const [last, ...rest] = factsOfTable(7);
  const nearly = [
    round('array', [last, ...rest]),
    round('practice', [last, ...rest]),
    round('practice', rest),
  ];
  expect(toysFor(nearly)).not.toContain('rainbow');
  const misses = Array(20).fill(round('practice', rest, false));
  expect(toysFor([...nearly, round('array', [last]), ...misses])).toContain('rainbow');
});

test("shelves of any size hold every toy at a finger's width, and cut one at the edge if there are more", () => {
  const size = fc.integer({ min: 140, max: 1200 });
  fc.assert(
    fc.property(fc.nat(80), fc.integer({ min: 3, max: 5 }), size, size, (count, shelves, width, height) => {
      const { columns, place } = shelfLayout(count, shelves, width, height);
      expect(columns * shelves).toBeGreaterThanOrEqual(count);
      expect(place).toBeGreaterThanOrEqual(44);
      if (columns * place > width + 0.01) expect((width / place) % 1).toBeCloseTo(0.4);
    }),
    { seed: 14 },
  );
});
