import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isPictureAlone } from '../../machines/shared/pictures.ts';
import { identified } from '../../machines/shared/question-ids.ts';
import { checkEntries, finishedDeck } from '../../src/decks/editor/finish.ts';
import { photoEntry } from '../../src/decks/editor/photo-questions.ts';
import { withCount } from '../../src/decks/editor/pictures.ts';
import { restored, without } from '../../src/decks/editor/removals.ts';
import {
  BLANK_ENTRY,
  entryOf,
  entryProblem,
  entryToMend,
  questionOf,
  withPicture,
} from '../../src/decks/entries.ts';
import { openedOf } from '../../src/decks/opened.ts';
import { checkNativeDeck } from '../../src/quiz-files/native.ts';
import { readDeck } from '../../src/quiz-files/read.ts';

const moo = { question: 'Who says moo?', options: ['Duck', 'Cow'], answer: 'Cow' };
const cow = { image: 'builtin:cow', description: 'Cow' };
const farm = (version, ...questions) => ({ version, category: 'Farm', questions });
const idsOf = ({ questions }) => identified(questions).map(({ id }) => id);

/** Opens a deck, changes its entries and saves it. */
function edited(deck, edit = (entries) => entries) {
  const opened = openedOf('farm', deck);
  const { questions, unready } = checkEntries(edit(opened.entries));
  const saved = finishedDeck(opened, { category: deck.category, language: deck.language, questions });
  expect([unready, checkNativeDeck(saved).problem]).toEqual([[], undefined]);
  return saved;
}

describe('saving', () => {
  const reword = ([first, ...rest]) => [{ ...first, question: 'Who moos?' }, ...rest];

  test.each(readdirSync('public/decks'))('leaves a copy of %s as it was', (file) => {
    const { deck } = readDeck(readFileSync(`public/decks/${file}`), { fileName: file });
    expect(edited(deck)).toEqual(deck);
  });

  test('leaves a version 1 deck in version 1', () => {
    expect(edited(farm(1, moo), reword)).toEqual(farm(1, { ...moo, question: 'Who moos?' }));
  });

  test.each([
    ['has a level', farm(2, { ...moo, level: 1 }), reword],
    ['has only ids', farm(2, { ...moo, id: 'moo' }), reword],
    ['gains a picture', farm(1, moo), (entries) => [withPicture(reword(entries)[0], 'question', cow)]],
  ])('keeps the history of a reworded question in a deck that %s', (_, deck, edit) => {
    expect(idsOf(edited(deck, edit))).toEqual(idsOf(deck));
  });

  test('keeps the history of a question whose namesake is removed', () => {
    const deck = farm(2, { ...moo, picture: cow }, { ...moo, picture: { ...cow, count: 2 } });
    expect(idsOf(edited(deck, (entries) => entries.slice(1)))).toEqual(idsOf(deck).slice(1));
  });

  test('parts exact repeats once one of them is reworded', () => {
    const twice = { ...moo, level: 1 };
    expect(new Set(idsOf(edited(farm(2, twice, twice), reword))).size).toBe(2);
  });
});

describe('an option with a picture', () => {
  const withText = (text, picture = cow) =>
    withPicture({ ...entryOf(moo), options: ['Duck', text] }, 1, picture);

  test.each([
    ['', 'Cow', true],
    ['Daisy', 'Daisy', false],
    ['Cow', 'Cow', false],
  ])('and the text “%s” is %s', (text, answer, isAlone) => {
    const question = questionOf(withText(text));
    expect([question.answer, isPictureAlone(question, answer)]).toEqual([answer, isAlone]);
    expect(entryOf(question).options).toEqual(['Duck', text]);
  });

  test('needs a description', () => {
    expect(entryProblem(withText('', { ...cow, description: ' ' }))).toMatch(/say what it shows/);
  });

  test('is described with its count, unless the description is the user’s', () => {
    expect(withCount(withCount(cow, 2), 3)).toEqual({ ...cow, count: 3, description: 'Cow, 3 times' });
    expect(withCount(withCount(cow, 2), 1).description).toBe('Cow');
    expect(withCount({ ...cow, description: 'A herd' }, 5).description).toBe('A herd');
  });
});

describe('photos', () => {
  const photos = (...names) =>
    names.map((description, at) => ({ ...photoEntry(''), picture: { image: `photo-${at}`, description } }));

  test('become questions whose one right picture is their own, though two show the same person', () => {
    const names = ['Gran', 'Rex', 'gran ', 'Bo', 'Our house', 'Cy'];
    const { questions } = edited(farm(1), () => photos(...names));
    expect(questions).toHaveLength(names.length);
    for (const [at, question] of questions.entries()) {
      const name = names[at].trim();
      expect(question).toMatchObject({ question: `Which picture shows ${name}?`, answer: name });
      expect(question.options.filter((option) => isPictureAlone(question, option))).toHaveLength(4);
      expect(
        question.optionPictures.filter(({ option }) => option.toLowerCase() === name.toLowerCase()),
      ).toEqual([{ option: name, description: name, image: `photo-${at}` }]);
    }
  });

  test('need a name, and another photo to choose from', () => {
    expect(checkEntries(photos('Gran', ''))).toMatchObject({
      questions: [],
      unready: [
        { index: 0, problem: expect.stringMatching(/something else/) },
        { index: 1, problem: expect.stringMatching(/who or what/) },
      ],
    });
  });

  test('that come later are shown beside those that were saved', () => {
    const [gran, rex, bo] = photos('Gran', 'Rex', 'Bo');
    const deck = edited(
      edited(farm(1), () => [gran, rex]),
      (entries) => [...entries, bo],
    );
    expect(deck.questions[2].options).toEqual(['Bo', 'Gran', 'Rex']);
  });
});

describe('putting back', () => {
  const full = {
    ...BLANK_ENTRY,
    question: 'Which?',
    picture: cow,
    options: ['Ant', '', 'Cat', 'Dog', 'Eel'],
    optionPictures: [null, cow, { ...cow, count: 2 }, null, null],
    right: 2,
  };

  test('undoes any run of removals', () => {
    const step = fc.tuple(fc.constantFrom('option', 'picture'), fc.nat());
    fc.assert(
      fc.property(fc.array(step, { maxLength: 4 }), (steps) => {
        const removals = [];
        let entry = full;
        for (const [what, number] of [...steps, ['question', 0]]) {
          const at = number % entry.options.length;
          removals.push({ what, at, slot: at || 'question', before: entry });
          entry = without(entry, removals.at(-1));
        }
        expect(removals.reduceRight(restored, entry)).toEqual(full);
      }),
      { seed: 1 },
    );
  });

  test('keeps what has been typed and ticked since', () => {
    const removal = { what: 'option', at: 2, before: full };
    const since = { ...without(full, removal), options: ['Ant', '', 'Dingo', 'Eel'], right: 2 };
    expect(restored(since, removal)).toEqual({
      ...full,
      options: ['Ant', '', 'Cat', 'Dingo', 'Eel'],
      right: 3,
    });
  });
});

describe('a skipped question', () => {
  const mended = (found) => entryToMend({ where: 'Row 2', reason: 'It is odd.', found });

  test('comes back with all that was read, and spare boxes', () => {
    const { skipped } = readDeck(
      new TextEncoder().encode(
        JSON.stringify(
          farm(2, moo, {
            ...moo,
            level: 2,
            answer: 'Hen',
            explanation: 'Calves too.',
          }),
        ),
      ),
      { fileName: 'farm' },
    );
    expect(entryToMend(skipped[0])).toMatchObject({
      question: moo.question,
      level: 2,
      options: ['Duck', 'Cow', '', ''],
      right: null,
      explanation: 'Calves too.',
      note: expect.stringContaining('Hen'),
    });
  });

  test('keeps its tick if something else is wrong, but is never saved unseen', () => {
    expect(mended({ ...moo, question: '' }).right).toBe(1);
    expect(mended(moo)).toMatchObject({ right: null, note: expect.stringContaining('given as “Cow”') });
  });
});
