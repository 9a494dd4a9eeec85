import { isRecord, own } from '../../lib/records.ts';
import { fitsSomehow, starred, withMarks } from '../answers/marks.ts';
import { optionRow } from '../answers/option-rows.ts';
import { clip } from '../clip.ts';
import { unusable, withWrongOptions, type Draft } from '../draft.ts';
import { fieldOf, isOtherType, listsOptions, sortFields, type Field, type Fields } from '../fields.ts';
import { isBoolean, isYes } from '../flags.ts';
import { t as nativeText } from '../native-text.ts';
import type { Place } from '../reading.ts';
import { t } from '../text.ts';
import { optionsFrom, scalar, valueText } from './options.ts';

export type JsonObject = Record<string, unknown>;
export type FieldsOf = (item: JsonObject) => Fields<string>;

const MOST_KEYS = 100;

/** Most items in a file have the same keys, so each set of keys is worked out once. */
export function fieldFinder(): FieldsOf {
  const known = new Map<string, Fields<string>>();
  return (item) => {
    const keys = Object.keys(item).slice(0, MOST_KEYS);
    const shape = keys.join('\n');
    const fields = known.get(shape) ?? sortFields(keys.map((key) => fieldOf(key, key)));
    known.set(shape, fields);
    return fields;
  };
}

export function questionIn(item: JsonObject, fields: Fields<string>): string {
  const texts = fields.question.map(({ key }) => valueText(own(item, key))).filter(Boolean);
  // { "question": 3, "text": "…" } numbers its questions.
  return texts.find((words) => /\D/.test(words)) ?? texts[0] ?? '';
}

export const hasAnswers = ({ answer, option, options, wrong }: Fields<string>): boolean =>
  answer.length + options.length + wrong.length > 0 || option.length > 1;

/** Lifts `"answers": { "correct": …, "wrong": […] }` up beside its question. */
export function flattened(item: JsonObject, fieldsOf: FieldsOf): JsonObject {
  const { options, answer } = fieldsOf(item);
  for (const { key } of [...options, ...answer]) {
    const { [key]: inner, ...outer } = item;
    if (isRecord(inner) && fieldsOf(inner).answer.length > 0 && listsOptions(fieldsOf(inner))) {
      return Object.values(inner).map(scalar).every(isBoolean) ? item : { ...outer, ...inner };
    }
  }
  return item;
}

export function toDraft(item: JsonObject, fields: Fields<string>, place: Place, question: string): Draft {
  const valueOf = (field?: Field<string>): unknown => field && own(item, field.key);
  const type = scalar(valueOf(fields.type[0]));
  if (type === 'image_choice') return unusable(place, question, t('skipped.needsPicture'));
  const found = answersIn(item, fields);
  if (isOtherType(type) && !found.back && !found.mark && !found.right?.length) {
    return unusable(place, question, t('skipped.namedType', { type: clip(type) }));
  }
  const [explanation, category] = [fields.explanation[0], fields.category[0]].map((field) =>
    valueText(valueOf(field)),
  );
  return { place, question, options: [], explanation, category, ...found };
}

const isGiven = (value: unknown): boolean =>
  typeof value === 'object' ? value !== null : scalar(value) !== '';
const isList = (value: unknown): boolean => Array.isArray(value) && value.length > 1;

function answersIn(item: JsonObject, fields: Fields<string>): Partial<Draft> {
  const valuesOf = (role: Field<string>[]): unknown[] =>
    role.map(({ key }) => own(item, key)).filter(isGiven);
  const given = valuesOf(fields.answer);
  // "correct": false beside "answer": "Cow" is a quiz app's note of how the player did.
  const marks = given.every((mark) => typeof mark === 'boolean')
    ? given
    : given.filter((mark) => typeof mark !== 'boolean');

  const [listed] = valuesOf(fields.options);
  const found = optionsFrom(listed ?? []);
  if (found.options.length > 0) return fromOptions(found, marks);

  // { "q": "…", "a": ["Cow", "Duck"], "c": 0 } lists its options under a name meant for one.
  const loose = [...marks, ...valuesOf(fields.option)];
  const lists = loose.filter(isList);
  const inList = optionsFrom(lists[0] ?? []);
  if (inList.right) return inList;
  if (fields.wrong.length > 0) return fromWrongList(item, fields, marks[0]);
  if (fields.option.length > 1 && !valuesOf(fields.option).some(isList)) {
    const named = optionsFrom(Object.fromEntries(fields.option.map(({ key }) => [key, own(item, key)])));
    if (named.options.some(Boolean)) return fromOptions(named, marks);
  }
  if (lists.length === 1)
    return fromOptions(
      inList,
      loose.filter((mark) => !isList(mark)),
    );

  // Options under names of the author's own show themselves by holding the answer.
  const mark = valueText([marks[0]].flat()[0]);
  const unknown = valuesOf(fields.unknown);
  const custom = [...unknown.filter((value) => typeof value === 'object'), unknown.filter(scalar)]
    .map(optionsFrom)
    .find((list) => list.options.length > 1 && (list.right || fitsSomehow({ ...list, mark })));
  if (custom) return fromOptions(custom, marks);
  const flag = given.find((value) => typeof value === 'boolean');
  return flag === undefined || marks.includes(flag)
    ? { back: lists.length > 0 ? '' : mark }
    : optionRow(mark, flag);
}

function fromWrongList(item: JsonObject, { wrong, option }: Fields<string>, mark: unknown): Partial<Draft> {
  const right = [mark].flat().map(valueText);
  if (right.length > 1) return { problem: t('skipped.severalRight', { count: right.length }) };
  const others = [...option, ...wrong].flatMap(({ key }) => {
    const value = own(item, key);
    return typeof value === 'object' || (wrong.length === 1 && key.endsWith('s'))
      ? optionsFrom(value).options
      : scalar(value);
  });
  return withWrongOptions(right[0] ?? '', others);
}

function fromOptions(found: Pick<Draft, 'options' | 'labels' | 'right'>, marks: unknown[]): Partial<Draft> {
  const { options, right } = found;
  if (right?.length) return found;
  const flags = marks
    .map((mark) => (isRecord(mark) ? Object.values(mark) : mark))
    .find((mark) => flagsEachOption(mark, options));
  if (Array.isArray(flags)) return { options, right: options.filter((_, at) => isYes(scalar(flags[at]))) };

  const single = marks.map((mark) => (Array.isArray(mark) && mark.length === 1 ? mark[0] : mark));
  const [first] = single;
  if (first === undefined) return right ? found : starred(options);
  if (Array.isArray(first))
    return {
      problem: first.length > 1 ? t('skipped.severalRight', { count: first.length }) : nativeText('noAnswer'),
    };
  return withMarks({ options, labels: found.labels }, single.map(valueText));
}

function flagsEachOption(mark: unknown, options: string[]): boolean {
  if (!Array.isArray(mark) || mark.length < 2 || mark.length !== options.length) return false;
  return (
    mark.map(scalar).every(isBoolean) || (mark.length > 2 && mark.every((flag) => flag === 0 || flag === 1))
  );
}
