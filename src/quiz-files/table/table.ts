import { fitsSomehow, starred, withMarks } from '../answers/marks.ts';
import { optionRow } from '../answers/option-rows.ts';
import { clip } from '../clip.ts';
import { unusable, withWrongOptions } from '../draft.ts';
import type { Draft, Drafts } from '../draft.ts';
import { isOtherType, isPointerName, isYes, listsOptions } from '../fields.ts';
import type { Field, Fields } from '../fields.ts';
import { share } from '../lists.ts';
import type { Place } from '../reading.ts';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';
import { cellWarnings, errorIn } from './cells.ts';
import { cellOf, optionPerRow, withQuestionsFirst, withUnnamedOptions } from './columns.ts';
import type { Header } from './header.ts';
import { separatorWithin, splitCell } from './split.ts';
import type { Row } from './split.ts';

type Found = Pick<Draft, 'options'> & Partial<Draft>;

/** Reads the rows below a header, from a spreadsheet or from separated text. */
export function readTable(rows: Row[], header: Header, placeOf: (row: Row) => Place): Drafts {
  const below = rows.slice(header.index + 1);
  const named = withQuestionsFirst(header.fields, below);
  const perRow = optionPerRow(named, below);
  const fields = perRow ? named : withUnnamedOptions(named, header.row, below);
  const content = [
    fields.question.slice(0, 1),
    fields.answer,
    fields.option,
    fields.options,
    fields.wrong,
  ].flat();
  const body = below.filter(
    (row, at) =>
      (perRow ? cellOf(row, perRow.option) : isQuestionRow(row, header, content)) &&
      !(at === 0 && isInstruction(row, fields)),
  );
  const optionsOf = optionReader(body, fields);
  // In separated text, a cell too many means that the others may have slipped along by one.
  const width = Math.max(header.row.cells.length, ...content.map(({ key }) => key + 1));

  const drafts = body.map((row): Draft => {
    const [place, question] = [placeOf(row), cellOf(row, fields.question[0])];
    const type = cellOf(row, fields.type[0]);
    const error = errorIn(content.map((field) => cellOf(row, field)));
    const found: Found = perRow
      ? optionRow(cellOf(row, perRow.option), isYes(cellOf(row, perRow.flag)))
      : answerOf(row, fields, optionsOf(row));
    const isChoice =
      found.back || (!header.template && found.options.some(Boolean) && (found.mark || found.right?.length));
    if (isOtherType(type) && !isChoice)
      return unusable(place, question, t('skipped.namedType', { type: clip(type) }));
    if (place.unit === 'line' && row.cells.slice(width).some(Boolean))
      return unusable(place, question, t('skipped.extraCells'));
    if (error) return unusable(place, question, t('skipped.spreadsheetError', { error }));
    const [explanation, category] = [cellOf(row, fields.explanation[0]), cellOf(row, fields.category[0])];
    return { place, question, explanation, category, ...found };
  });
  if (!fields.answer[0] && drafts.length > 0 && !drafts.some(({ right }) => right?.length)) {
    throw new UnusableFileError(t('file.noAnswerColumn'));
  }
  return {
    format: header.template ?? 'table',
    drafts,
    layout: header.layout,
    modes: isPointerName(fields.answer[0]?.name ?? '') ? ['letter', 'zero', 'one'] : undefined,
    warnings: cellWarnings(body, content, fields.picture, placeOf),
  };
}

/** Numbered empty rows, lone titles and repeated headers are layout, not questions. */
function isQuestionRow(row: Row, { row: headings, fields }: Header, content: Field<number>[]): boolean {
  const filled = content.filter((field) => cellOf(row, field));
  if (filled.every((field) => cellOf(row, field).toLowerCase() === cellOf(headings, field).toLowerCase()))
    return false;
  const onlyAnswer = filled.length === 1 && filled[0] === fields.answer[0];
  return !onlyAnswer && !(filled.length === 1 && /^\d+\.?$/.test(cellOf(row, filled[0])));
}

/** A template's row of advice, which talks about the columns instead of filling them. */
function isInstruction(row: Row, { question, answer, option, wrong }: Fields<number>): boolean {
  const advice = /\b(questions?|options?|answers?|choices?|required|optional)\b/i;
  const mark = cellOf(row, answer[0]);
  const options = [...option, ...wrong].map((field) => cellOf(row, field));
  return (
    !fitsSomehow({ options, mark }) &&
    /question/i.test(cellOf(row, question[0])) &&
    share([mark, ...options].filter(Boolean), (cell) => advice.test(cell)) > 0.5
  );
}

function optionReader(body: Row[], { option, options, wrong }: Fields<number>): (row: Row) => string[] {
  const columns = [...option, ...wrong];
  const isPlural = columns.length === 1 && columns[0]?.name.endsWith('s');
  const packed = options[0] && columns.length === 0 ? options[0] : isPlural && columns[0];
  if (!packed) return (row) => columns.map((field) => cellOf(row, field));
  const separator = separatorWithin(body.map((row) => cellOf(row, packed)));
  return (row) => splitCell(cellOf(row, packed), separator);
}

function answerOf(row: Row, fields: Fields<number>, options: string[]): Found {
  const mark = cellOf(row, fields.answer[0]);
  if (fields.flag.length > 1 && fields.flag.length === fields.option.length) {
    return { options, right: options.filter((_, at) => isYes(cellOf(row, fields.flag[at]))) };
  }
  if (!fields.answer[0]) return starred(options);
  if (fields.wrong.length > 0) return withWrongOptions(mark, options);
  if (!listsOptions(fields) || (!options.some(Boolean) && /^(true|false)$/i.test(mark)))
    return { options: [], back: mark };
  // A heading of "2" or "Answer 2" does not say that counting starts at 1, but "Answer 2" as a mark names it.
  const labels = fields.option.map(({ name }) => name);
  const areNames = labels.every((label) => /\D/.test(label)) && new Set(labels).size > 1;
  const marks = fields.answer.map((field) => cellOf(row, field)).filter(Boolean);
  return withMarks({ options, labels: areNames ? labels : undefined }, marks);
}
