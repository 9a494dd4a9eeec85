import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDeck } from '../../src/quiz-files/read.ts';

test('a version 1 deck opens whole', async () => {
  const bytes = readFileSync('tests/fixtures/formats/deck-v1.json');
  const { deck, skipped } = await readDeck(bytes, { fileName: 'deck-v1.json' });
  expect([deck, skipped]).toEqual([JSON.parse(bytes.toString()), []]);
});
