import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../games.ts';
import { filesMatching, textOf } from './source.ts';

const SHARED = filesMatching(/^(src\/(?!games\/|languages\/|storage\/migrations)|machines\/shared\/).*\.\w+$/)
  // The quizzes' pictures have a pig among them.
  .filter((file) => !/built-in(\.pictures|-names\.en)\.json$/.test(file));

/** Quiz formats that happen to hold a game's name. */
const FORMATS = /Open Trivia DB|The Trivia API/g;

test('each game has its views and its machine under one name', () => {
  expect(readdirSync('machines').filter((folder) => folder !== 'shared')).toEqual(GAMES);
});

test.each(GAMES)('%s is held to the contract', (game) => {
  expect(textOf(`tests/machines/${game}.test.ts`).match(/^describeContract\(/m)).not.toBeNull();
});

test.each(GAMES)('no shared file names %s', (game) => {
  const { title } = JSON.parse(textOf(`src/games/${game}/messages/tile.en.json`));
  const naming = new RegExp(`['"/]${game}['"]|/${game}/|games\\.${game}\\b|\\b${title}\\b`);
  expect(SHARED.filter((file) => naming.test(textOf(file).replace(FORMATS, '')))).toEqual([]);
});
