import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDeck } from '../../src/quiz-files/read.ts';

test.each([1, 2])('a version %i deck opens whole', async (version) => {
  const bytes = readFileSync(`tests/fixtures/formats/deck-v${version}.json`);
  const { deck, skipped } = await readDeck(bytes, { fileName: 'deck.json' });
  expect([deck, skipped]).toEqual([JSON.parse(bytes.toString()), []]);
});
