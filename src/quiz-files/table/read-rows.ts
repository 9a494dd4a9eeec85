import { fitsSomehow, starred, withAnswer, withMarks } from '../answers/marks.ts';
import { optionRow } from '../answers/option-rows.ts';
import { clip } from '../clip.ts';
import { unusable, type Draft, type ParsedFile } from '../draft.ts';
import { isOtherType, type Field } from '../fields.ts';
import { areFlags, isBoolean, isYes } from '../flags.ts';
import { share } from '../lists.ts';
import { optionTexts } from '../question.ts';
import type { Column, Place } from '../reading.ts';
import { t } from '../text.ts';
import { cellWarnings, errorIn } from './cell-warnings.ts';
import { fieldsOf, labelsFor, markingOf, templateOf } from './header.ts';
import { separatorWithin, splitCell } from './packed-options.ts';
import type { Row } from './rows.ts';

type Found = Pick<Draft, 'options'> & Partial<Draft>;

interface Layout {
  columns: Column[];
  headings: string[];
  answers: number[];
  options: number[];
}

const cellOf = (row: Row, column = -1): string => row.cells[column] ?? '';

/** Reads rows whose columns are settled. Their headings, if any, add what a list of columns cannot say. */
export function readRows(
  rows: Row[],
  columns: Column[],
  headings: string[],
  placeOf: (row: Row) => Place,
): ParsedFile {
  const named = fieldsOf(headings);
  /** Columns may come in any order, but "2" and "B" still mean the option with that label. */
  const all = (kinds: Column[], ranked: Field<number>[] = []): number[] => {
    const found = columns.flatMap((column, at) => (kinds.includes(column) ? at : []));
    const sorted = ranked.map(({ key }) => key).filter((at) => found.includes(at));
    return sorted.length === found.length ? sorted : found;
  };
  const [question, explanation] = [columns.indexOf('question'), columns.indexOf('explanation')];
  const answers = all(['answer'], [...named.answer, ...named.flag]);
  const options = all(['option', 'options', 'wrong'], [...named.option, ...named.wrong]);
  const content = [question, ...answers, ...options];
  const body = rows.filter(
    (row, at) =>
      isQuestionRow(row, content, headings, answers[0]) &&
      !(at === 0 && isInstruction(row, question, answers[0], options)),
  );
  const answerOf = answerReader(body, { columns, headings, answers, options });

  const template = templateOf(headings);
  const isCards = options.length === 0 && headings.length === 0;
  const drafts = body.map((row): Draft => {
    const [place, asked, type] = [placeOf(row), cellOf(row, question), cellOf(row, named.type[0]?.key)];
    const [found, error] = [answerOf(row), errorIn(content.map((at) => cellOf(row, at)))];
    const isChoice =
      found.back || (!template && found.options.some(Boolean) && (found.mark || found.right?.length));
    // In separated text, a cell too many means that the others may have slipped along by one.
    const hasSlipped = place.unit === 'line' && row.cells.slice(columns.length).some(Boolean);
    if (isCards && (hasSlipped || !found.back))
      return unusable(place, row.cells.filter(Boolean).join(' '), t('skipped.notAPair'));
    // A picture beside the answer or the explanation could give the answer away.
    const [, picture] =
      [...(row.pictures ?? [])].find(([at]) => at === question || (columns[at] ?? 'skip') === 'skip') ?? [];
    const draft = {
      place,
      question: asked,
      picture,
      explanation: cellOf(row, explanation),
      category: cellOf(row, named.category[0]?.key),
      ...found,
    };
    if (isOtherType(type) && !isChoice)
      return { ...draft, problem: t('skipped.namedType', { type: clip(type) }) };
    if (hasSlipped) return { ...draft, problem: t('skipped.extraCells') };
    return error ? { ...draft, problem: t('skipped.spreadsheetError', { error }) } : draft;
  });
  return {
    format: template ?? (isCards ? 'pairs' : 'table'),
    drafts,
    ...markingOf(headings, answers[0]),
    warnings: cellWarnings(
      body,
      content,
      named.picture.map(({ key }) => key),
      placeOf,
    ),
  };
}

/** Chooses once, for all the rows, how each gives its options and its answer. */
function answerReader(body: Row[], { columns, headings, answers, options }: Layout): (row: Row) => Found {
  const below = (column?: number): string[] => body.map((row) => cellOf(row, column));
  const named = fieldsOf(headings);
  const isApart = columns.includes('wrong');
  const isPlural = options.length === 1 && named.wrong[0]?.name.endsWith('s');
  const separators = options.map(
    (at) => (columns[at] === 'options' || isPlural) && separatorWithin(below(at)),
  );
  const isPacked = separators.some(Boolean);
  const isOneToOne = answers.length === options.length && !isApart && !isPacked;
  const hasFlags =
    isOneToOne && (answers.length === 1 || named.answer.length < 2) && areFlags(answers.flatMap(below));
  const optionHeadings = options.map((at) => headings[at] ?? '');
  const labels = labelsFor(optionHeadings, below(answers[0]));

  return (row) => {
    const marks = answers.map((at) => cellOf(row, at));
    const [mark = ''] = marks;
    const texts = options.flatMap((at, nth) =>
      separators[nth] ? splitCell(cellOf(row, at), separators[nth]) : cellOf(row, at),
    );
    // An answer that is kept apart joins its options first, since it may be only a picture.
    const pictures = [...answers.slice(0, isApart ? 1 : 0), ...options].map((at) => row.pictures?.get(at));
    const optionPictures = !isPacked && pictures.some(Boolean) ? pictures : undefined;
    const all = optionTexts({
      options: isApart && optionPictures ? [mark, ...texts] : texts,
      optionPictures,
    });
    const offered = { options: all, optionPictures };

    if (hasFlags && options.length === 1) return { ...offered, ...optionRow(all[0] ?? '', isYes(mark)) };
    if (hasFlags) return { ...offered, right: all.filter((_, at) => isYes(marks[at] ?? '')) };
    if (answers.length === 0) return { ...offered, ...starred(all) };
    if (isApart) return withAnswer(offered, optionPictures ? (all[0] ?? '') : mark);
    if (options.length === 0 || (!all.some(Boolean) && isBoolean(mark))) return { options: [], back: mark };
    return withMarks({ ...offered, labels }, marks.filter(Boolean));
  };
}

/** Numbered empty rows, lone titles and repeated headers are layout, not questions. */
function isQuestionRow(row: Row, content: number[], headings: string[], answer?: number): boolean {
  const filled = content.filter((at) => cellOf(row, at));
  if (filled.every((at) => cellOf(row, at).toLowerCase() === headings[at]?.toLowerCase())) return false;
  return (
    filled.length > 1 ||
    (filled[0] !== answer && (filled[0] !== content[0] || !/^\d+\.?$/.test(cellOf(row, filled[0]))))
  );
}

/** A template's row of advice, which talks about the columns instead of filling them. */
function isInstruction(row: Row, question: number, answer: number | undefined, offered: number[]): boolean {
  const advice = /\b(questions?|options?|answers?|choices?|required|optional)\b/i;
  const [mark, options] = [cellOf(row, answer), offered.map((at) => cellOf(row, at))];
  return (
    !fitsSomehow({ options, mark }) &&
    /question/i.test(cellOf(row, question)) &&
    share([mark, ...options].filter(Boolean), (cell) => advice.test(cell)) > 0.5
  );
}
