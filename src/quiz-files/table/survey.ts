import { range } from '../../../machines/shared/list.ts';
import { lastIndexWhere, median, share } from '../lists.ts';
import type { Guidance } from '../reading.ts';
import { guessColumns } from './guess.ts';
import type { Guess } from './guess.ts';
import { filled, findHeader } from './header.ts';
import { asks, looksLikeHeading } from './shapes.ts';
import type { Row } from './split.ts';

const SAMPLE_ROWS = 200;
const RUN_ROWS = 20;
const SAMPLE_CHARACTERS = 500;

/** A table, as far as it can be understood without asking. */
export interface Survey extends Guess {
  /** From its first row on, without the titles above that. */
  rows: Row[];
  hasHeading: boolean;
  /** Its headings are known, or a person has said whether it has any. */
  isHeadingSure: boolean;
  /** One of its columns is made of questions. */
  asks: boolean;
}

export function survey(all: Row[], unit: 'line' | 'row', { hasHeading: said }: Guidance): Survey {
  const header = findHeader(all);
  const fewest = Math.min(median(all.map(filled).filter((count) => count > 1)), 3);
  const first = header ?? all.find((row) => filled(row) >= fewest);
  const rows = first ? all.slice(all.indexOf(first)) : all;
  // Rows are sampled in runs, since one question may take several.
  const stride = Math.ceil(rows.length / SAMPLE_ROWS);
  const [top = [], ...body] = rows
    .filter((_, at) => Math.floor(at / RUN_ROWS) % stride === 0)
    .map(({ cells }) => cells.map((cell) => cell.slice(0, SAMPLE_CHARACTERS)));
  const hasHeading = said ?? (header !== undefined || looksLikeHeading(top, body));
  const sample = (hasHeading ? body : [top, ...body]).filter((cells) => cells.filter(Boolean).length > 1);

  // A sheet's cells cannot slip, but a line with more of them than the rest has.
  const lengths = sample.map(({ length }) => length);
  const usual = median(lengths);
  const longer = lengths.filter((length) => length > usual);
  const isRagged = !hasHeading && usual > 2 && longer.length > Math.max(1, sample.length / 4);
  const reach =
    unit === 'row' ? Infinity : Math.max(hasHeading ? top.length : 0, isRagged ? median(longer) : usual);
  const width = Math.min(
    reach,
    Math.max(...[top, ...sample].map((cells) => lastIndexWhere(cells, Boolean) + 1)),
  );
  const cells = range(width).map((at) => sample.map((row) => row[at] ?? ''));
  return {
    ...guessColumns({ headings: hasHeading ? top : [], column: (at = -1) => cells[at] ?? [] }, width),
    rows,
    hasHeading,
    isHeadingSure: header !== undefined || said !== undefined,
    asks: cells.some((column) => share(column, asks) > 0.5),
  };
}
