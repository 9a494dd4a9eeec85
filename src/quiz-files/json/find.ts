import { isRecord, own } from '../../lib/records.ts';
import { checkEntryCount } from '../draft.ts';
import { listsOptions, type Fields } from '../fields.ts';
import { optionsFrom, scalar, valueText } from './options.ts';
import { hasAnswers, questionIn, type FieldsOf, type JsonObject } from './question.ts';

export const DEEPEST = 8;

/** Something that stands where a question should. `key` is its name, in an object keyed by question. */
export interface Entry {
  item: unknown;
  key?: string;
}

/** Every question in the data, in order, however it is wrapped or grouped, with its broken neighbours. */
export function findEntries(data: unknown, fieldsOf: FieldsOf): Entry[] {
  let seen = 0;
  const search = (value: unknown, depth: number, key?: string): Entry[] => {
    if (typeof value !== 'object' || value === null || depth > DEEPEST) return [];
    const children = Array.isArray(value)
      ? value.map((item): Entry => ({ item }))
      : entriesOf(value as JsonObject);
    const inside = (): Entry[][] => children.map((child) => search(child.item, depth + 1, child.key));

    if (isRecord(value)) {
      checkEntryCount(++seen / 4);
      const fields = fieldsOf(value);
      const isQuestion = hasAnswers(fields) && (questionIn(value, fields) !== '' || readsAsQuestion(key));
      if (isQuestion && !holdsQuestions(value, fieldsOf)) return [{ item: value, key }];
      if (readsAsQuestion(key) && isAllBooleans(value)) return [{ item: { options: value }, key }];
      if (asksOutright(value, fields) && Object.values(value).some(areFlaggedOptions))
        return [{ item: value, key }];
    } else if (/[?？]/.test(key ?? '') && areFlaggedOptions(value)) {
      return [{ item: { options: value }, key }];
    }
    const found = inside();
    const direct = children.filter((child, at) => found[at]?.[0]?.item === child.item).length;
    const isList =
      direct > 0 &&
      (Array.isArray(value) ||
        ((direct > 1 || children.every(({ item }) => isRecord(item))) && 2 * direct >= children.length));
    const isMissed = ({ item }: Entry): boolean =>
      isList
        ? Array.isArray(value) || isRecord(item)
        : Array.isArray(value) && isRecord(item) && asksOutright(item, fieldsOf(item));
    return children.flatMap((child, at) => (found[at]?.length ? found[at] : isMissed(child) ? [child] : []));
  };
  const entries = search(data, 0);
  checkEntryCount(entries.length);
  return entries.length > 0 ? entries : (fromColumns(data, fieldsOf) ?? fromPairs(data));
}

const entriesOf = (item: JsonObject): Entry[] =>
  Object.entries(item).map(([key, value]) => ({ key, item: value }));

/** Tells a key that asks something from an id such as "q1". */
export const readsAsQuestion = (key?: string): boolean =>
  key !== undefined && /[\s?？]/.test(key.trim()) && !/^q\w* ?\d+$/i.test(key);

const isAllBooleans = (item: JsonObject): boolean =>
  Object.values(item).length > 1 && Object.values(item).every((value) => typeof value === 'boolean');

/** Has a "question", rather than a "title" that could head a whole quiz. */
const asksOutright = (item: JsonObject, fields: Fields<string>): boolean =>
  fields.question.some(({ key, name }) => name.startsWith('quest') && valueText(own(item, key)) !== '');

/** Each of `[{ "text": "Cow", "correct": true }, …]` would otherwise pass for a true-or-false question. */
const areFlaggedOptions = (value: unknown): boolean =>
  Array.isArray(value) && optionsFrom(value).right !== undefined;

/** A wrapper may have a "title" and "options" of its own. */
function holdsQuestions(item: JsonObject, fieldsOf: FieldsOf): boolean {
  const named = new Set(fieldsOf(item).question.map(({ key }) => key));
  return Object.entries(item).some(([key, value]) => {
    const first: unknown = Array.isArray(value) && value[0];
    if (!isRecord(first)) return false;
    const inner = fieldsOf(first);
    return (
      named.has(key) ||
      (inner.question.length > 0 && listsOptions(inner)) ||
      (asksOutright(first, inner) && hasAnswers(inner) && !named.has('question'))
    );
  });
}

/** Parallel lists: `{ "questions": […], "options": […], "answers": […] }`. Unequal ones could pair up wrongly. */
function fromColumns(data: unknown, fieldsOf: FieldsOf): Entry[] | undefined {
  if (!isRecord(data) || !hasAnswers(fieldsOf(data))) return undefined;
  const questions = own(data, fieldsOf(data).question[0]?.key ?? '');
  if (!Array.isArray(questions)) return undefined;
  checkEntryCount(questions.length);
  const columns = Object.entries(data)
    .slice(0, 30)
    .filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  if (columns.some(([, column]) => column.length !== questions.length)) return [];
  return questions.map((_, at) => ({
    item: Object.fromEntries(columns.map(([key, column]) => [key, column[at]])),
  }));
}

/** `{ "Which animal says moo?": "Cow" }`. A list in place of the answer does not say which is right. */
function fromPairs(data: unknown): Entry[] {
  const entries = isRecord(data) ? entriesOf(data) : [];
  checkEntryCount(entries.length);
  const arePairs = entries.length > 3 && entries.every(({ item }) => scalar(item));
  if (!arePairs && 2 * entries.filter(({ key }) => readsAsQuestion(key)).length <= entries.length) return [];
  return entries.map(({ key, item }) => ({
    item: { question: key, [Array.isArray(item) ? 'options' : 'answer']: item },
  }));
}
