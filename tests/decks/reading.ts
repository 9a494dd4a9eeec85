import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readDeck } from '../../src/quiz-files/read.ts';

export const SAMPLES = fileURLToPath(new URL('../fixtures/decks', import.meta.url));

export const sample = (name) => readFileSync(`${SAMPLES}/${name}`);

/** Reads bytes, text, or any other value as JSON. */
export function read(content, answers?) {
  const text =
    typeof content === 'string' ? content : content instanceof Uint8Array ? '' : JSON.stringify(content);
  return readDeck(content instanceof Uint8Array ? content : Buffer.from(text), { fileName: 'quiz', answers });
}

/** Each question with its answer, or the message, so that a failure shows why there is no deck. */
export const answersOf = (reading) =>
  reading.deck?.questions.map(({ question, answer }) => [question, answer]) ?? reading.message;

export const rightOf = (reading) => reading.deck?.questions.map(({ answer }) => answer) ?? reading.message;

export const reasonsOf = (reading) => reading.skipped.map(({ where, reason }) => `${where}: ${reason}`);
