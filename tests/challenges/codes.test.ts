import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { offerOn, started } from './phones.ts';
import { dealOptions } from '../../machines/shared/deal-options.ts';
import { identified } from '../../machines/shared/question-ids.ts';
import { seedRandom } from '../../machines/shared/random.ts';
import { looksLikeCode, readCode, writeCode } from '../../src/challenges/code.ts';
import { editionAt, latestEditionOf } from '../../src/challenges/editions.ts';
import editions from '../../src/challenges/editions.json';
import { CHALLENGERS } from '../../src/shell/challengers.ts';
import { builtInDeck } from '../decks/built-in.ts';
import { served } from '../decks/served.ts';
import { gameFrom } from './game-from.ts';

const FORMATS = (await Promise.all([...CHALLENGERS.values()].map((load) => load()))).flatMap(
  ({ codes }) => codes,
);
const FROZEN = JSON.parse(readFileSync('tests/fixtures/formats/challenges-v1.json', 'utf8'));
const CHARACTERS = [...'0123456789ACDEFHJKLMNPQRTVWXY'];

const anyCode = fc
  .constantFrom(...FORMATS)
  .chain((format) =>
    fc.tuple(fc.constant(format), fc.tuple(...format.sizes.map((size) => fc.nat(size - 1)))),
  );
const forAnyCode = (check) =>
  fc.assert(
    fc.property(anyCode, ([format, numbers]) => void check(writeCode(format, numbers), { format, numbers })),
    { seed: 1, numRuns: 60 },
  );

describe('a short code', () => {
  it('is read as it was written, however it is typed', () => {
    forAnyCode((code, meant) => {
      const misread = code
        .replaceAll('0', 'O')
        .replaceAll('1', 'I')
        .replaceAll('5', 'S')
        .replaceAll('8', 'B');
      for (const typed of [
        code,
        code.toLowerCase(),
        code.replaceAll('-', ''),
        ` ${code.replaceAll('-', ' – ')}\n`,
        `“${code}”.`,
        misread,
      ]) {
        expect(looksLikeCode(typed)).toBe(true);
        expect(readCode(typed, FORMATS)).toEqual(meant);
      }
    });
  });

  it('shows up any one wrong character, any two swapped, and one left out', () => {
    forAnyCode((code) => {
      const right = [...code.replaceAll('-', '')];
      const slips = right.flatMap((here, place) => [
        ...CHARACTERS.map((other) => right.with(place, other)),
        ...right.map((there, otherPlace) => right.with(place, there).with(otherPlace, here)),
      ]);
      const readings = slips.map((slip) => slip.join('')).filter((slip) => slip !== right.join(''));
      expect(new Set(readings.map((slip) => readCode(slip, FORMATS)))).toEqual(new Set(['slip']));
      expect(readCode(right.slice(1).join(''), FORMATS)).toBe('length');
    });
  });

  it('has a letter of its own for each format, and any other letter is from a newer version', async () => {
    expect(new Set(FORMATS.map(({ letter }) => letter)).size).toBe(FORMATS.length);
    await expect(offerOn({ typed: writeCode({ letter: 'Y', sizes: [9] }, [1]) })).rejects.toThrow(
      'newer version',
    );
  });
});

describe('a frozen challenge', () => {
  it('exists for every format', () => {
    const letters = FROZEN.flatMap(({ body }) => body.code?.[0] ?? []);
    expect(new Set(letters)).toEqual(new Set(FORMATS.map(({ letter }) => letter)));
  });

  it.each(FROZEN)('of $kind gives the game that it always has', async ({ body, game }) => {
    for (const sent of body.code ? [body, { typed: body.code }] : [body])
      expect(gameFrom(await started(sent))).toEqual(game);
  });

  it('gives the same questions after its deck has grown, and been reordered and reworded', async () => {
    const { body, game } = FROZEN.find(({ kind }) => kind === 'Trivia');
    const deck = builtInDeck('space');
    const reworded = identified(deck.questions).map((one) => ({ ...one, question: `¿${one.question}` }));
    const questions = [...builtInDeck('body').questions, ...reworded.reverse()];
    served.mockImplementationOnce(async () => Response.json({ ...deck, questions }));
    expect(gameFrom(await started({ typed: body.code }))).toEqual(game);
  });
});

describe('the editions', () => {
  const BUILT_IN = readdirSync('public/decks').map((file) => file.replace('.json', ''));

  const shuffledOptionsIn = (one) => (dealOptions(seedRandom(0), one)[0] === one ? 0 : one.options.length);

  it('hold no question that its deck has lost', () => {
    for (const { deckId, questions } of editions.map((_, place) => editionAt(place))) {
      const ids = identified(builtInDeck(deckId).questions).map(({ id }) => id);
      expect(ids, 'Give a reworded question its old id').toEqual(
        expect.arrayContaining(questions.map(({ id }) => id)),
      );
    }
  });

  it.each(BUILT_IN.filter((id) => latestEditionOf(id) !== undefined))(
    'end with %s as it is today',
    (deckId) => {
      const today = identified(builtInDeck(deckId).questions).map(
        (one) => `${one.level}${shuffledOptionsIn(one)}${one.id}`,
      );
      expect(editions[latestEditionOf(deckId)].questions, 'Add an edition to the end of the list').toBe(
        today.join(' '),
      );
    },
  );
});
