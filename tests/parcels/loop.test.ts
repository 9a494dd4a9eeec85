import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareArrived } from '../../src/parcels/collection.ts';
import { blockCount } from '../../src/parcels/frames.ts';
import { pack } from '../../src/parcels/pack.ts';
import { fromCamera } from '../../src/parcels/receive.ts';
import { squaresOf } from '../../src/parcels/squares.ts';
import { waysToSend } from '../../src/parcels/ways.ts';
import { chooser } from '../machines/table.ts';
import { BASE, deckParcel, noise, weekParcel } from './samples.ts';

const DECK = deckParcel();
const codesOf = (parcel) => waysToSend(parcel, BASE).codes;
const FRAMES = codesOf(DECK);
const ofLength = (length) => ({ kind: 'results', body: noise(length) });

/** Shows the camera these codes until a parcel or a problem comes of it, and says how many that took. */
function scan(codes, collection) {
  for (const [index, code] of codes.entries()) {
    const received = fromCamera(code, collection);
    if (received.parcel || received.problem) return { ...received, seen: index + 1 };
    collection = received.collection;
  }
  return { collection };
}

test('a small parcel is one code of its link, and larger ones lose the link and then the loop', () => {
  const [small, medium, large, huge] = [300, 3000, 100_000, 180_000].map((length) =>
    waysToSend(ofLength(length), BASE),
  );
  expect(small.codes).toEqual([small.link]);
  expect(scan(small.codes).parcel).toEqual(ofLength(300));
  expect([Boolean(medium.link), medium.codes.length]).toEqual([true, 11]);
  expect([large.link, large.codes.length > 1]).toEqual([undefined, true]);
  expect(huge).toEqual({ codes: [] });
});

test('no code is finer than 77 squares and its margin', () => {
  for (let length = 380; length < 1400; length += 7) {
    expect(squaresOf(codesOf(ofLength(length))[0]).length).toBeLessThanOrEqual(77 + 8);
  }
});

test('frames of any parcel are read in any order', () => {
  const anyLoop = fc
    .integer({ min: 450, max: 9000 })
    .map(ofLength)
    .chain((parcel) => {
      const codes = codesOf(parcel);
      return fc.tuple(fc.constant(parcel), fc.shuffledSubarray(codes, { minLength: codes.length }));
    });
  fc.assert(
    fc.property(anyLoop, ([parcel, codes]) => void expect(scan(codes).parcel).toEqual(parcel)),
    { seed: 1, numRuns: 50 },
  );
});

test('the largest loop is read from its last frame backwards', () => {
  const parcel = ofLength(165_300);
  expect(blockCount(pack(parcel).length)).toBe(256);
  expect(scan(codesOf(parcel).toReversed()).parcel).toEqual(parcel);
});

test('a frame that is never seen is not missed', () => {
  for (const lost of FRAMES) expect(scan(FRAMES.filter((frame) => frame !== lost)).parcel).toEqual(DECK);
});

test.each([2, 3, 4, 6, 8])('a camera that catches one frame in %i gets it all', (stride) => {
  const caught = FRAMES.map((_, step) => FRAMES[(step * stride) % FRAMES.length]);
  expect(scan(caught).parcel).toEqual(DECK);
});

test('with a third of the frames lost, from any start, few of those that are caught are wasted', () => {
  const week = weekParcel();
  const frames = codesOf(week);
  const below = chooser(1);
  const wasted = frames.map((_, start) => {
    const caught = [...frames.slice(start), ...frames, ...frames].filter(() => below(3) > 0);
    return scan(caught).seen - blockCount(pack(week).length);
  });
  expect(wasted.reduce((sum, count) => sum + count) / wasted.length).toBeLessThan(3);
});

test('what has arrived counts each frame once', () => {
  const { collection } = scan([FRAMES[0], FRAMES[0], FRAMES[2], FRAMES[0]]);
  expect(shareArrived(collection)).toBe(2 / blockCount(pack(DECK).length));
});

test.each([
  ['mixedUp', codesOf(deckParcel('animals'))[3]],
  ['mixedUp', codesOf(ofLength(10))[0]],
  ['foreignCode', 'WIFI:S:School;;'],
  ['foreignCode', '4006381333931'],
  ['newer', FRAMES[3].replace('7529766601', '7529766602')],
  ['damaged', FRAMES[3].slice(0, -1)],
  ['damaged', `${FRAMES[3].slice(0, 20)}000000${FRAMES[3].slice(26)}`],
  ['tooLarge', `${FRAMES[3].slice(0, 20)}999999${FRAMES[3].slice(26)}`],
])('stray code %# is called %s, and loses nothing', (problem, stray) => {
  const stopped = scan([FRAMES[0], FRAMES[1], stray]);
  expect(stopped.problem).toBe(problem);
  expect(scan(FRAMES.slice(2, 6), stopped.collection).parcel).toEqual(DECK);
});

test('a misread frame is found by the checksum, and the loop is collected afresh', () => {
  const misread = FRAMES[0].replace(/.$/, (digit) => (Number(digit) + 1) % 10);
  expect(scan([misread, ...FRAMES])).toEqual({ problem: 'damaged', seen: 7 });
});
