import { isRecord, own } from '../../lib/records.ts';
import { checkEntryCount, unusable, type Draft, type Format, type ParsedFile } from '../draft.ts';
import { isPointerName } from '../fields.ts';
import { isBoolean } from '../flags.ts';
import { share } from '../lists.ts';
import { t as nativeText } from '../native-text.ts';
import { warnAt } from '../places.ts';
import type { Place, ReadOptions } from '../reading.ts';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';
import { findEntries, readsAsQuestion, type Entry } from './find.ts';
import { isNative, withVersion2 } from './native.ts';
import { decoderFor, isOpenTriviaDb } from './open-trivia-db.ts';
import { scalar } from './options.ts';
import { parseJson } from './parse.ts';
import { fieldFinder, flattened, questionIn, toDraft, type FieldsOf, type JsonObject } from './question.ts';
import { isFlagged, readAsTable } from './rows.ts';

const TITLE_KEYS = ['category', 'title', 'quizTitle', 'name', 'subject', 'topic'];
const H5P = /"library":\s*"H5P\.|"(subContentId|tipsAndFeedback)":/;

export function readJson(content: string, options: ReadOptions): ParsedFile | undefined {
  const parsed = parseJson(content);
  if (!parsed) return undefined;
  if (H5P.test(content)) throw new UnusableFileError(t('otherKind.h5p'));
  const found = readData(parsed.data, options);
  return parsed.isRepaired
    ? { ...found, warnings: [t('warning.repairedJson'), ...(found.warnings ?? [])] }
    : found;
}

function readData(data: unknown, options: ReadOptions): ParsedFile {
  if (isNative(data) && data.version > 2) throw new UnusableFileError(t('file.newer'));
  const fieldsOf = fieldFinder();
  const entries = isNative(data)
    ? data.questions.map((item): Entry => ({ item }))
    : findEntries(data, fieldsOf);
  checkEntryCount(entries.length);
  const items = entries.map(({ item }) => item).filter(isRecord);
  const format = formatOf(data, items);
  const decode = format === 'openTriviaDb' ? decoderFor(items) : (item: JsonObject): JsonObject => item;
  const pictured: Place[] = [];
  const found = entries.map(({ item: raw, key = '' }, at): Draft => {
    const place: Place = { unit: 'question', number: at + 1 };
    if (!isRecord(raw)) return unusable(place, scalar(raw), nativeText('notAQuestion'));
    const item = decode(flattened(raw, fieldsOf));
    if (!item) return unusable(place, scalar(raw.question), t('skipped.badEncoding'));
    const fields = fieldsOf(item);
    if (fields.picture.some((field) => own(item, field.key))) pictured.push(place);
    const [asks] = fields.question;
    const isKeyed = asks ? !asks.role && readsAsQuestion(key) : !/\d$/.test(key) || readsAsQuestion(key);
    return toDraft(item, fields, place, isKeyed ? key : questionIn(item, fields));
  });
  const lacksAnswers = !found.some(
    ({ right, mark, back, problem }) => right?.length || mark || back || problem,
  );
  const mayHideOne = (item: JsonObject): boolean =>
    fieldsOf(item).unknown.length > 0 || Object.values(item).flat().some(isFlagged);
  const table =
    lacksAnswers &&
    (items.length === 0 || items.some(mayHideOne)) &&
    format === 'json' &&
    readAsTable(data, options);
  if (table) return table;
  if (found.length === 0) throw new UnusableFileError(t('file.jsonWithoutQuestions'));

  const drafts = withoutStrayCards(found);
  return {
    format,
    drafts,
    category:
      isRecord(data) && items[0] !== data
        ? TITLE_KEYS.map((key) => scalar(own(data, key))).find(Boolean)
        : undefined,
    ...(format === 'native' ? { layout: 'text' } : markingOf(items, fieldsOf)),
    warnings: warnAt(pictured, (places) => t('warning.pictures', { places })),
    ...(isNative(data) && data.version === 2 && { ...withVersion2(data, drafts), warnings: [] }),
  };
}

function formatOf(data: unknown, items: JsonObject[]): Format {
  if (isNative(data)) return 'native';
  if (isOpenTriviaDb(data, items)) return 'openTriviaDb';
  return share(items, (item) => 'incorrectAnswers' in item && 'type' in item) === 1 ? 'triviaApi' : 'json';
}

/** What the answer's key rules out: an index is never the answer's text, and an id names its option. */
function markingOf(items: JsonObject[], fieldsOf: FieldsOf): Pick<ParsedFile, 'layout' | 'modes'> {
  const names = items.flatMap((item) => fieldsOf(item).answer[0]?.name ?? []);
  if (names.every(isPointerName)) return { modes: ['letter', 'zero', 'one'] };
  return names.every((name) => name.endsWith('id')) ? { layout: 'letter' } : {};
}

/** Among questions that have options, one that has none is broken, not a flash card. */
function withoutStrayCards(drafts: Draft[]): Draft[] {
  if (!drafts.some(({ options }) => options.length > 1)) return drafts;
  const isStray = ({ back }: Draft): boolean => back !== undefined && !isBoolean(back);
  return drafts.map((draft) =>
    isStray(draft) ? unusable(draft.place, draft.question, t('skipped.noOptionLines')) : draft,
  );
}
