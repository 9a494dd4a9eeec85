import { readdirSync } from 'node:fs';
import compile from 'icu-minify/compile';
import format from 'icu-minify/format';
import { describe, expect, test } from 'vitest';
import { refersToOthers } from '../../machines/shared/option-references.ts';
import { identified } from '../../machines/shared/question-ids.ts';
import { deckIn } from '../../src/build/decks.ts';
import { LANGUAGES, readTranslation } from '../../src/build/languages.ts';
import { catalogueName } from '../../src/build/messages.ts';
import editions from '../../src/challenges/editions.json' with { type: 'json' };
import { readDeck } from '../../src/quiz-files/read.ts';
import { builtInDeck } from '../decks/built-in.ts';
import { CATALOGUES, textOf } from '../structure/source.ts';
import { mismatches } from './mismatches.ts';

const ENGLISH = Object.fromEntries(CATALOGUES.map((file) => [catalogueName(file), JSON.parse(textOf(file))]));
const TAGS = LANGUAGES.map(({ tag }) => tag).filter((tag) => tag !== 'en');
/** A deck that a host has added need not be translated. */
const DECKS = [...new Set(editions.map(({ deck }) => deck))];

const idsOf = (catalogues) =>
  Object.entries(catalogues).flatMap(([name, messages]) =>
    Object.keys(messages).map((id) => `${name} ${id}`),
  );

test('every folder of translations is listed, under a well-formed tag', () => {
  const folders = readdirSync('src/languages', { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  expect(folders.map(({ name }) => name).sort()).toEqual(Intl.getCanonicalLocales(TAGS).sort());
});

describe.each(TAGS)('%s', (tag) => {
  const own = readTranslation(tag, 'messages.json') ?? {};

  test('has every message, and no other', () => {
    const [english, translated] = [ENGLISH, own].map((catalogues) => new Set(idsOf(catalogues)));
    expect(
      [...english].filter((id) => !translated.has(id)),
      'missing',
    ).toEqual([]);
    expect(
      [...translated].filter((id) => !english.has(id)),
      'not in English',
    ).toEqual([]);
  });

  test('has the placeholders of the English, and its own plural forms', () => {
    const faults = Object.entries(own).flatMap(([name, messages]) =>
      Object.entries(messages)
        .filter(([id]) => ENGLISH[name]?.[id])
        .flatMap(([id, message]) =>
          mismatches(ENGLISH[name][id], message, tag).map((fault) => `${name} ${id} ${fault}`),
        ),
    );
    expect(faults).toEqual([]);
  });

  test("asks each of the gate's sums in words of its own", () => {
    const question = compile(own['profiles/gate'].question);
    const asked = [2, 3, 4].flatMap((tens) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((units) =>
        [6, 7, 8, 9].map((times) => format(question, tag, { tens, units, times }, {})),
      ),
    );
    expect(new Set(asked).size).toBe(3 * 9 * 4);
    expect(asked.filter((words) => /\p{Nd}/u.test(words))).toEqual([]);
  });

  test('shows examples of a typed quiz that can be read', () => {
    for (const example of [own['quiz-files/readers'].example, own['decks/decks']['import.pasteExample']]) {
      const reading = readDeck(new TextEncoder().encode(example), { fileName: 'quiz.txt' });
      expect(reading).toMatchObject({ kind: 'deck', skipped: [] });
      expect(reading.deck.questions[0].answer).toBe(reading.deck.questions[0].options[1]);
    }
  });

  test("tells Memory's pictures apart by name", () => {
    const names = Object.entries(own['games/memory/memory']).filter(([id]) => id.startsWith('picture.'));
    expect(new Set(names.map(([, name]) => name)).size).toBe(names.length);
  });

  test.each(DECKS)('has every question of the deck %s', (id) => {
    const english = identified(builtInDeck(id).questions);
    const { questions } = readTranslation(tag, `decks/${id}.json`) ?? {};
    expect(Object.keys(questions ?? {})).toEqual(english.map((question) => question.id));
    expect(Object.values(questions).map(({ picture, explanation }) => [!picture, !explanation])).toEqual(
      english.map(({ picture, explanation }) => [!picture, !explanation]),
    );
    const deck = deckIn(tag, id, builtInDeck(id));
    expect(deck.language).toBe(tag);
    // Options that kept their order would change what a challenge's code deals.
    expect(deck.questions.flatMap(({ options }) => options.filter(refersToOthers))).toEqual([]);
  });
});
