import { decodeHTMLStrict } from 'entities/decode';
import { isRecord, own } from '../../lib/records.ts';
import { share } from '../lists.ts';
import { scalar } from './options.ts';
import type { JsonObject } from './question.ts';

type Decode = (words: string) => string | undefined;

const ENCODED_KEYS = ['type', 'category', 'question', 'correct_answer', 'incorrect_answers'];
const utf8 = new TextDecoder('utf-8', { fatal: true });

const orNothing =
  (decode: Decode): Decode =>
  (words) => {
    try {
      return decode(words);
    } catch {
      return undefined;
    }
  };
const fromBase64 = orNothing((words) =>
  utf8.decode(Uint8Array.from(atob(words), (byte) => byte.charCodeAt(0))),
);
/** The older of its two URL encodings writes a space as +. The newer never leaves a + bare. */
const fromPercent = orNothing((words) => decodeURIComponent(words.replaceAll('+', ' ')));

/** Its keys are borrowed for hand-made files, where "&lt;" may be meant just as it is written. */
export function isOpenTriviaDb(data: unknown, items: JsonObject[]): boolean {
  const shaped = items.filter((item) => 'incorrect_answers' in item && 'correct_answer' in item);
  if (2 * shaped.length <= items.length) return false;
  const reply: unknown = Array.isArray(data) ? data[0] : data;
  if (isRecord(reply) && ('response_code' in reply || 'results' in reply)) return true;
  return shaped.some(
    (item) => 'difficulty' in item || 'type' in item || /&quot;|&#0?39;|%20/.test(scalar(item.question)),
  );
}

/** A function that decodes an item the one way that suits the whole file, or gives undefined for a damaged one. */
export function decoderFor(items: JsonObject[]): (item: JsonObject) => JsonObject | undefined {
  const questions = items.map(({ question }) => (typeof question === 'string' ? question.trim() : ''));
  const most = (test: (question: string) => unknown): boolean => share(questions, test) > 0.5;
  const isBase64 = (question: string): boolean =>
    /^[\w+/]{8,}={0,2}$/.test(question) && question.length % 4 === 0 && Boolean(fromBase64(question));
  const isPercent = (question: string): boolean =>
    !/[\s?]/.test(question) && /%[\da-f]{2}|[a-z]\+[a-z]/i.test(question);
  const decode: Decode = most(isBase64) ? fromBase64 : most(isPercent) ? fromPercent : decodeHTMLStrict;

  return (item) => {
    const decodeValue = (value: unknown): unknown => (typeof value === 'string' ? decode(value) : value);
    const entries = ENCODED_KEYS.filter((key) => key in item).map((key): [string, unknown] => {
      const value = own(item, key);
      return [key, Array.isArray(value) ? value.map(decodeValue) : decodeValue(value)];
    });
    const damaged = entries.some(([, value]) => [value].flat().includes(undefined));
    return damaged ? undefined : { ...item, ...Object.fromEntries(entries) };
  };
}
