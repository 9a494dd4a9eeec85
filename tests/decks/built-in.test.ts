import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { QUIZ_LEVELS } from '../../machines/shared/deck.ts';
import { BUILT_IN, isPictureAlone, picturesOf } from '../../machines/shared/pictures.ts';
import { contentKey, identified } from '../../machines/shared/question-ids.ts';
import { builtInName } from '../../src/decks/built-in-names.ts';
import { factsOf } from '../../src/decks/facts.ts';
import pictures from '../../src/quiz-files/built-in.pictures.json';
import released from '../fixtures/formats/built-in-names.json';

const folder = new URL('../../public/decks/', import.meta.url);
const decks = readdirSync(folder).map((file) => ({
  file,
  deck: JSON.parse(readFileSync(new URL(file, folder), 'utf8')),
}));
const pictureDecks = decks.filter(({ deck }) => factsOf(deck).needsNoReading);
const wordDecks = decks.filter((each) => !pictureDecks.includes(each));
const questionsOf = (some) => some.flatMap(({ deck }) => deck.questions);
const wordQuestions = questionsOf(wordDecks);

const ROUND = 10;
const CHANCE = 1 / 4;
const FILLER = new Set(['a', 'an', 'the', 'and', 'of', 'to', 'in', 'at', 'is', 'it', 'our']);

/** The words that carry meaning, with a plural counted as its singular. */
const keyWords = (text) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?<=...)s$/, ''));
const mentions = (text, phrase) =>
  ` ${keyWords(text).join(' ')} `.includes(` ${keyWords(phrase).join(' ')} `);
const repeats = (items) => items.filter((item, index) => items.indexOf(item) !== index);
const wrongOptions = ({ options, answer }) => options.filter((option) => option !== answer);
const offenders = (questions, offends) => questions.filter(offends).map(({ question }) => question);
const expectNoneOf = (questions) => (offends) => expect(offenders(questions, offends)).toEqual([]);

/** The share a player gets right by always taking the option at `rank` by `measure`, guessing among ties. */
function successByRank(questions, measure, rank) {
  const chances = questions.map(({ options, answer }) => {
    const sizes = options.map(measure).sort((a, b) => a - b);
    const tied = options.filter((option) => measure(option) === sizes[rank]);
    return tied.includes(answer) ? 1 / tied.length : 0;
  });
  return chances.reduce((sum, chance) => sum + chance, 0) / questions.length;
}

const length = (option) => option.length;

describe('the built-in decks', () => {
  it('number eight or more, each with its own category', () => {
    expect(decks.length).toBeGreaterThanOrEqual(8);
    expect(repeats(decks.map(({ deck }) => deck.category))).toEqual([]);
  });

  it('include three or more that need no reading', () => {
    expect(pictureDecks.length).toBeGreaterThanOrEqual(3);
  });

  it('never repeat a question', () => {
    expect(repeats(wordQuestions.map(({ question }) => keyWords(question).join(' ')))).toEqual([]);
    expect(repeats(questionsOf(decks).map(contentKey))).toEqual([]);
  });

  it.each(Object.entries(released.questions))("keep the ids that %s's history is stored under", (id, ids) => {
    const { deck } = decks.find(({ file }) => file === `${id}.json`);
    expect(identified(deck.questions).map((each) => each.id)).toEqual(expect.arrayContaining(ids.split(' ')));
  });

  it.each([
    ['shortest', 0],
    ['second shortest', 1],
    ['second longest', 2],
    ['longest', 3],
  ])('do not reward picking the %s option', (_, rank) => {
    expect(Math.abs(successByRank(wordQuestions, length, rank) - CHANCE)).toBeLessThan(0.05);
  });

  it.each([
    ['smallest', 0],
    ['second smallest', 1],
    ['second biggest', 2],
    ['biggest', 3],
  ])('do not reward picking the %s number', (_, rank) => {
    const numeric = wordQuestions.filter(({ options }) => options.every((option) => /^\d+$/.test(option)));
    expect(Math.abs(successByRank(numeric, Number, rank) - CHANCE)).toBeLessThan(0.1);
  });
});

describe('the built-in pictures', () => {
  const names = Object.keys(pictures);

  it("keep every name that a user's deck may hold", () => {
    expect(names).toEqual(expect.arrayContaining(released.pictures.split(' ')));
  });

  it('each have an everyday name of their own', () => {
    expect(names.filter((name) => !builtInName(name))).toEqual([]);
    expect(repeats(names.map(builtInName))).toEqual([]);
  });
});

describe.each(decks)('$file', ({ deck }) => {
  const { questions } = deck;
  const expectNone = expectNoneOf(questions);

  it('is an English deck of 25 or more explained questions, each with a level', () => {
    const line = expect.stringMatching(/^\S(.*\S)?$/);
    expect(deck).toEqual({ version: 2, category: line, language: 'en', questions: expect.any(Array) });
    expect(questions.length).toBeGreaterThanOrEqual(25);
    for (const question of questions) {
      expect(question).toMatchObject({
        level: expect.toBeOneOf([...QUIZ_LEVELS]),
        question: line,
        options: question.options.map(() => line),
        explanation: line,
      });
    }
  });

  it('has a whole round for a child of 5 to 7', () => {
    expect(questions.filter(({ level }) => level <= 2).length).toBeGreaterThanOrEqual(ROUND);
  });

  it('has each answer among different options', () => {
    expectNone(({ options, answer }) => !options.includes(answer));
    expectNone(({ options }) => repeats(options.map((option) => option.toLowerCase())).length > 0);
  });

  it('is short enough for a phone', () => {
    expectNone(({ question }) => question.length >= 90);
    expectNone(({ options }) => options.some((option) => option.length >= 28));
    expectNone(({ explanation }) => explanation.length >= 110);
  });

  it('has only pictures from the built-in set', () => {
    const images = Object.keys(pictures).map((name) => BUILT_IN + name);
    expectNone((item) => picturesOf(item).some(({ image }) => !images.includes(image)));
  });

  it("never shows one of a question's options as its own picture", () => {
    expectNone(({ picture, options }) => options.includes(picture?.description));
  });
});

describe.each(pictureDecks)('$file, by ear and eye', ({ deck }) => {
  const { questions } = deck;
  const expectNone = expectNoneOf(questions);
  const allPictures = questions.flatMap(picturesOf);

  it('has two whole rounds for a child under 5, and nothing for the oldest', () => {
    expect(questions.filter(({ level }) => level === 1).length).toBeGreaterThanOrEqual(2 * ROUND);
    expectNone(({ level }) => level === 3);
  });

  it('gives each question an id, which will outlast its translation', () => {
    expectNone(({ id }) => !/^[a-z]+(-[a-z]+)*$/.test(id ?? ''));
    expect(repeats(questions.map(({ id }) => id))).toEqual([]);
  });

  it('offers only pictures: three at most under 5, and otherwise four', () => {
    expectNone((item) => !item.options.every((option) => isPictureAlone(item, option)));
    expectNone(({ level, options }) => options.length > (level === 1 ? 3 : 4));
  });

  it('describes a picture in one way, and no two pictures alike', () => {
    const look = ({ image, count = 1 }) => `${count} ${image}`;
    const pairs = new Map(allPictures.map((picture) => [look(picture) + picture.description, picture]));
    expect(repeats([...pairs.values()].map(look))).toEqual([]);
    expect(repeats([...pairs.values()].map(({ description }) => description))).toEqual([]);
  });

  it('says how many a picture shows', () => {
    const numbers = 'One Two Three Four Five Six Seven Eight Nine Ten'.split(' ');
    const said = ({ description }) => numbers.indexOf(description.split(' ')[0]) + 1 || 1;
    expect(allPictures.filter((picture) => said(picture) !== (picture.count ?? 1))).toEqual([]);
  });

  // The whole deck is checked, since Memory may put any two of its pictures on one board.
  it.each([[['red', 'green', 'orange', 'brown']], [['blue', 'purple']]])(
    'has no shape in two of %j, which look alike to many children',
    (colours) => {
      const shapes = [...new Set(allPictures.map(({ image }) => image))]
        .map((image) => image.slice(BUILT_IN.length).split('-'))
        .filter(([colour]) => colours.includes(colour));
      expect(repeats(shapes.map(([, shape]) => shape))).toEqual([]);
    },
  );
});

describe.each(wordDecks)('$file, in words', ({ deck }) => {
  const { questions } = deck;
  const expectNone = expectNoneOf(questions);

  it('has four options to a question, and a whole round for the oldest', () => {
    expectNone(({ options }) => options.length !== 4);
    expect(questions.filter(({ level }) => level === 3).length).toBeGreaterThanOrEqual(ROUND);
  });

  it('has no option that refers to the others', () => {
    const refers = /\b(all|none|both|neither) of\b|\b[A-D] (and|or) [A-D]\b/i;
    expectNone(({ options }) => options.some((option) => refers.test(option)));
  });

  it('spreads the answers evenly over the four places', () => {
    const counts = [0, 1, 2, 3].map(
      (place) => questions.filter(({ options, answer }) => options[place] === answer).length,
    );
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
  });

  it('does not reward picking the shortest or the longest option', () => {
    // One deck is a small sample, so it has two questions' grace.
    const limit = CHANCE + 2 / questions.length;
    expect(successByRank(questions, length, 0), 'shortest').toBeLessThanOrEqual(limit);
    expect(successByRank(questions, length, 3), 'longest').toBeLessThanOrEqual(limit);
  });

  it('has no answer that alone echoes its question', () => {
    expectNone((item) =>
      keyWords(item.answer).some(
        (word) => mentions(item.question, word) && !wrongOptions(item).some((wrong) => mentions(wrong, word)),
      ),
    );
  });

  it('has no answer singled out by grammar', () => {
    const plural = /(?<![siu]|^Mar)s$/; // Not glass, iris, cactus or Mars.
    const forms = [/^an? /i, /^the /i, plural, / /, /^\p{Lu}/u];
    expectNone(({ question }) => /\ban?\W*$/i.test(question));
    expectNone((item) =>
      forms.some((form) => wrongOptions(item).every((wrong) => form.test(wrong) !== form.test(item.answer))),
    );
  });

  it("never names one question's answer in another question or its explanation", () => {
    // Numbers and single letters turn up everywhere without giving anything away.
    const worded = questions.filter(({ answer }) => /\p{L}{3}/u.test(answer));
    const leaks = worded.flatMap((item) =>
      offenders(
        questions,
        (other) => other !== item && mentions(`${other.question} ${other.explanation}`, item.answer),
      ).map((question) => `${item.answer}: ${question}`),
    );
    expect(leaks).toEqual([]);
  });
});
