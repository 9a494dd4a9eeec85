import { expect, test } from 'vitest';
import { PICTURES } from '../../machines/memory/cards.ts';
import { memoryLogic } from '../../machines/memory/logic.ts';
import { range } from '../../machines/shared/list.ts';
import { seedRandom } from '../../machines/shared/random.ts';
import { choosePictures } from '../../src/games/memory/deck-pictures.ts';
import { foreignName } from '../../src/games/memory/prompt.ts';
import { profile, seatOf } from '../backup/samples.ts';

const photos = (count) =>
  range(count).map((index) => ({ image: `photo-${index}`, description: `Cousin ${index}` }));
const choose = (pictures, seed = 1) =>
  choosePictures(
    pictures.map((picture) => ({ picture })),
    seedRandom(seed),
  );
const different = (pictures, field) => new Set(pictures.map((picture) => picture[field])).size;

test.each(range(PICTURES + 2).slice(1))(
  'a deck of %i fills the largest board, with its own pictures first',
  (count) => {
    const own = photos(count);
    const chosen = choose([...own, ...own]);
    expect([chosen.length, different(chosen, 'image')]).toEqual([PICTURES, PICTURES]);
    expect(own).toEqual(expect.arrayContaining(chosen.slice(0, count)));
  },
);

test('an animal that the deck has, even as a group, is never added', () => {
  const animals = choose([]);
  for (const count of range(PICTURES)) {
    const own = animals.slice(0, count).map((animal) => ({ ...animal, count: 2 }));
    expect(different(choose(own), 'image')).toBe(PICTURES);
  }
});

test('every picture of a large deck gets its turn on the smallest board', () => {
  const seen = range(200).flatMap((seed) => choose(photos(30), seed).slice(0, 2));
  expect(different(seen, 'image')).toBe(30);
});

test('different numbers of one thing come only after every other picture', () => {
  const balloons = [7, 8, 9].map((count) => ({
    image: 'builtin:balloon',
    description: `${count} balloons`,
    count,
  }));
  for (const seed of range(20)) {
    const chosen = choose([...balloons, ...photos(3)], seed);
    expect(different(chosen.slice(0, 4), 'image')).toBe(4);
    expect(chosen.slice(0, 6)).toEqual(expect.arrayContaining(balloons));
  }
});

test('pictures that are described alike get names that can be told apart', () => {
  const named = (...names) =>
    photos(names.length).map((photo, index) => ({ ...photo, description: names[index] }));
  expect(
    choose(named('Flag', 'Flag', 'Flag'))
      .slice(0, 3)
      .map(({ description }) => description),
  ).toEqual(['Flag', 'Flag 2', 'Flag 3']);
  for (const seed of range(20)) {
    const names = choose(named('Flag', 'flag', 'Flag 2', 'cow', 'Pig'), seed).map(({ description }) =>
      description.toLowerCase(),
    );
    expect(new Set(names).size).toBe(PICTURES);
  }
});

test("a foreign deck's own pictures are named by its language's voice, and the spares by the app's", () => {
  const pictures = choose(photos(1));
  const spokenFor = (language, value) => {
    const deck = {
      id: 'd',
      name: 'Primos',
      cover: pictures[0],
      pictures,
      described: { language, pictures: 1 },
    };
    const options = { level: 'insane', theme: 'animals', deck, peekMs: 1200 };
    const dealt = memoryLogic.begin(options, [seatOf(profile('ada', 'Ada'))], 1, 0);
    const state = memoryLogic.parse(
      { ...dealt, up: [dealt.cards.findIndex((card) => card.value === value)] },
      memoryLogic.saveVersion,
    );
    return foreignName(state, false);
  };
  expect(spokenFor('es', 0)).toEqual([{ text: 'Cousin 0', language: 'es' }]);
  expect([spokenFor('es', 1), spokenFor('en-GB', 0)]).toEqual([undefined, undefined]);
});
