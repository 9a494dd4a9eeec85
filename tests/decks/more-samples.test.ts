import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDeck } from '../../src/quiz-files/read.ts';

const FOLDER = 'tests/fixtures/decks-more';
const expected = JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'));
const REFUSED_BY_NAME = { 'list.yaml': /YAML/, 'h5p-content.json': /H5P/ };
const REPLIES = { 'two-sheets.xlsx': 'text' };

const read = (name, options?) => readDeck(readFileSync(`${FOLDER}/${name}`), { fileName: name, ...options });

/** Runs of white space count as one space, and a question's closing = or ? does not count. */
const loosely = (pairs) =>
  pairs.map(([question, answer]) =>
    [question.replace(/\s*[=?]$/, ''), answer].map((words) => words.replace(/\s+/g, ' ')),
  );

const answersIn = (reading) =>
  reading.deck
    ? loosely(reading.deck.questions.map(({ question, answer }) => [question, answer]))
    : reading.message;

test('every sample has an expectation', () => {
  expect(readdirSync(FOLDER).sort()).toEqual([...Object.keys(expected), 'expected.json'].sort());
});

test.each(Object.keys(expected).filter((name) => !(name in REFUSED_BY_NAME)))(
  '%s gives its answers',
  (name) => {
    const { answers, columns, encoding, explanations } = expected[name];
    const reading = read(name, { columns: columns?.split(','), encoding, answers: REPLIES[name] });
    expect(answersIn(reading)).toEqual(loosely(answers));
    if (explanations)
      expect(reading.deck.questions.map(({ explanation = null }) => explanation)).toEqual(explanations);
    expect(reading.deck.version).toBe(1);
  },
);

test.each(Object.keys(expected).filter((name) => expected[name].columns))(
  '%s, with no word of its columns, asks or is read rightly',
  (name) => {
    const reading = read(name);
    if (reading.kind !== 'columns') expect(answersIn(reading)).toEqual(loosely(expected[name].answers));
    else expect(reading.table.columns).toHaveLength(expected[name].columns.split(',').length);
  },
);

test.each(Object.entries(REPLIES))('%s asks how its answers are marked, as it may', (name, answers) => {
  expect(expected[name].mayAsk).toBe(true);
  expect(read(name).choices).toContainEqual(expect.objectContaining({ answers }));
});

test.each(Object.entries(REFUSED_BY_NAME))('%s is refused by name, with an example', (name, kind) => {
  expect(read(name)).toMatchObject({
    kind: 'refused',
    message: expect.stringMatching(kind),
    example: expect.any(String),
  });
});
