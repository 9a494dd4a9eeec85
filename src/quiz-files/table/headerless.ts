import { range, sum } from '../../../machines/shared/list.ts';
import { optionFor } from '../answers/marks.ts';
import { unusable } from '../draft.ts';
import type { Draft, Drafts } from '../draft.ts';
import { lastIndexWhere, share } from '../lists.ts';
import { ANSWER_MODES } from '../reading.ts';
import type { Place } from '../reading.ts';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';
import type { Row } from './split.ts';

/** A question, two options and the answer. */
const FEWEST_COLUMNS = 4;
const FITTING_SHARE = 0.75;

const widthOf = ({ cells }: Row): number => lastIndexWhere(cells, Boolean) + 1;

export const isWide = (rows: Row[]): boolean =>
  rows.length > 0 && share(rows, (row) => widthOf(row) > 2) >= 0.5;

/**
 * A table with no headings we know is read only where it proves its own layout: the question, then
 * options, with a column before or after them that picks one out in nearly every row.
 */
export function readHeaderless(rows: Row[], placeOf: (row: Row) => Place): Drafts {
  const body = rows.slice(
    Math.max(
      rows.findIndex((row) => widthOf(row) > 2),
      0,
    ),
  );
  const widths = body.map(widthOf).sort((a, b) => a - b);
  const width = widths[Math.floor(widths.length / 2)] ?? 0;
  const questionColumn = wordiest(body, width);
  if (width - questionColumn < FEWEST_COLUMNS) throw new UnusableFileError(t('file.noHeader'));

  for (const answerColumn of [width - 1, questionColumn + 1]) {
    const drafts = body.map((row): Draft => {
      const [place, question] = [placeOf(row), row.cells[questionColumn] ?? ''];
      if (widthOf(row) > width) return unusable(place, question, t('skipped.extraCells'));
      const options = row.cells.slice(0, width).filter((_, at) => at > questionColumn && at !== answerColumn);
      return { place, question, options, mark: row.cells[answerColumn] ?? '' };
    });
    if (ANSWER_MODES.some((mode) => share(drafts, (draft) => optionFor(draft, mode)) >= FITTING_SHARE)) {
      const warnings = [
        t('warning.guessedColumns', { question: questionColumn + 1, answer: answerColumn + 1 }),
      ];
      return { format: 'table', drafts, warnings };
    }
  }
  throw new UnusableFileError(t('file.noHeader'));
}

/** The question is the first column of questions, or failing that the first that is more than a number. */
function wordiest(rows: Row[], width: number): number {
  const column = (at: number): string[] => rows.map(({ cells }) => cells[at] ?? '');
  const asks = range(width).find((at) => share(column(at), (cell) => cell.endsWith('?')) > 0.5);
  return (
    asks ??
    range(width).find((at) => sum(column(at).map((cell) => (/\D/.test(cell) ? 1 : 0))) > rows.length / 2) ??
    0
  );
}
