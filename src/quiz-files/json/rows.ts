import { range } from '../../../machines/shared/list.ts';
import { isRecord, own } from '../../lib/records.ts';
import { checkEntryCount, type ParsedFile } from '../draft.ts';
import { share } from '../lists.ts';
import type { ReadOptions } from '../reading.ts';
import { MAX_COLUMNS } from '../table/rows.ts';
import { asks, mostly } from '../table/cells.ts';
import { readSheets } from '../table/sheets.ts';
import { DEEPEST } from './find.ts';
import { scalar, valueText } from './options.ts';
import type { JsonObject } from './question.ts';

const [MOST_KEYS, LONGEST_LIST] = [25, 9];

/** Reads as a table, and so by its contents, a list of lists or of records whose keys say nothing to us. */
export function readAsTable(data: unknown, options: ReadOptions): ParsedFile | undefined {
  const isGrid = Array.isArray(data) && data.every(Array.isArray);
  const grid = isGrid
    ? data.map((row) => row.flat().slice(0, MAX_COLUMNS).map(scalar))
    : tabulate(recordsIn(data));
  if (grid.length === 0) return undefined;
  checkEntryCount(grid.length);
  // The keys are row 0, so that each record keeps its number.
  const rows = grid.map((cells, at) => ({ number: isGrid ? at + 1 : at, cells }));
  return readSheets([{ name: '', rows }], isGrid ? options : { ...options, hasHeading: true });
}

const membersOf = (value: unknown): unknown[] =>
  typeof value === 'object' ? Object.values(value ?? {}) : [value];
const wordsIn = (value: unknown): string[] =>
  membersOf(value).flatMap((member) => (typeof member === 'string' && member.length > 1 ? member : []));

export const isFlagged = (member: unknown): boolean => isRecord(member) && membersOf(member).includes(true);

/** The members of every list, but for those that only group others. An option has one text, and a question more. */
function recordsIn(value: unknown, depth = 0): JsonObject[] {
  if (typeof value !== 'object' || depth > DEEPEST) return [];
  const isQuestion = (item: JsonObject): boolean =>
    wordsIn(item).length > 1 || membersOf(item).some(Array.isArray);
  return membersOf(value).flatMap((member) => {
    const inner = recordsIn(member, depth + 1);
    return Array.isArray(value) && isRecord(member) && !inner.some(isQuestion) ? [member] : inner;
  });
}

/** A list takes a column for each member, and one more for whichever of them is flagged true. */
function tabulate(records: JsonObject[]): string[][] {
  checkEntryCount(records.length);
  const keys = [...new Set(records.flatMap(Object.keys))];
  const usual =
    keys.length > MOST_KEYS ? [] : keys.filter((key) => share(records, (item) => key in item) > 0.5);
  if (usual.length < 2) return [];
  const cellOf = (member: unknown): string => valueText(member) || (wordsIn(member)[0] ?? '');
  // Keys come in any order, so the one that asks is put first.
  const asking = keys.filter((key) =>
    mostly(
      records.map((item) => scalar(own(item, key))),
      asks,
    ),
  );
  const columns = [...new Set([...asking, ...keys])].flatMap((key) => {
    const lists = records.map((item) => membersOf(own(item, key)));
    const width = Math.min(LONGEST_LIST, Math.max(...new Set(lists.map(({ length }) => length))));
    const flagged = lists.map((list) => list.filter(isFlagged));
    return [
      ...range(width).map((at) => [
        width > 1 ? `${key} ${at + 1}` : key,
        ...lists.map((list) => cellOf(list[at])),
      ]),
      ...(flagged.some(({ length }) => length)
        ? [['✓', ...flagged.map((list) => list.map(cellOf).join(' | '))]]
        : []),
    ];
  });
  return range(records.length + 1).map((at) => columns.map((column) => column[at] ?? ''));
}
