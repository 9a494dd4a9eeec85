import { range } from '../../../machines/shared/list.ts';
import { lastIndexWhere, median, share } from '../lists.ts';
import type { Guidance } from '../reading.ts';
import { guessColumns, type Guess } from './guess.ts';
import { findHeader } from './header.ts';
import { withMeanings } from './meanings.ts';
import { seriesAmong } from './option-sets.ts';
import { filledCount, type Row } from './rows.ts';
import { asks, isLabel, isLetter, isNumber, LONGEST_LABEL, MOST, mostly, variety } from './cells.ts';

const SAMPLE_ROWS = 200;
const RUN_ROWS = 20;
const SAMPLE_CHARACTERS = 500;
const LANGUAGES =
  'ar cs da de el en es fi fr he hi hu id it ja ko la nl no pl pt ro ru sv th tr uk vi zh'.split(' ');

/** A table, as far as it can be understood without asking. */
export interface Survey extends Guess {
  /** From its first row on, without the titles above that. */
  rows: Row[];
  hasHeading: boolean;
  /** Its headings are known, or a person has said whether it has any. */
  isHeadingSure: boolean;
}

export function survey(all: Row[], unit: 'line' | 'row', { hasHeading: said }: Guidance): Survey {
  const header = findHeader(all);
  const fewest = Math.min(median(all.map(filledCount).filter((count) => count > 1)), 3);
  const first = header ?? all.find((row) => filledCount(row) >= fewest);
  const rows = first ? all.slice(all.indexOf(first)) : all;
  // Rows are sampled in runs, since one question may take several.
  const stride = Math.ceil(rows.length / SAMPLE_ROWS);
  const [top = [], ...body] = rows
    .filter((_, at) => Math.floor(at / RUN_ROWS) % stride === 0)
    .map(({ cells }) => cells.map((cell) => cell.slice(0, SAMPLE_CHARACTERS)));
  const hasHeading = said ?? (header !== undefined || looksLikeHeading(top, body));
  const headings = hasHeading ? top : [];
  const sample = (hasHeading ? body : [top, ...body]).filter((cells) => cells.filter(Boolean).length > 1);

  // A line with more cells than most has slipped, unless it may only have more options. A sheet's cells cannot slip.
  const lengths = sample.map(({ length }) => length).sort((a, b) => a - b);
  const mayBeRagged = !hasHeading && median(lengths) > 2;
  const usual = lengths[Math.floor((mayBeRagged ? MOST : 0.5) * (lengths.length - 1))] ?? 0;
  const widest = Math.max(...[top, ...sample].map((cells) => lastIndexWhere(cells, Boolean) + 1));
  const columns = range(unit === 'row' ? widest : Math.min(widest, Math.max(headings.length, usual))).map(
    (at) => ({
      at,
      heading: headings[at] ?? '',
      cells: sample.map((cells) => cells[at] ?? ''),
    }),
  );
  return {
    ...guessColumns(withMeanings(columns)),
    rows,
    hasHeading,
    isHeadingSure: header !== undefined || said !== undefined,
  };
}

/** A heading breaks the habits of the columns below it. A row that keeps any of them is a question. */
function looksLikeHeading(top: string[], body: string[][]): boolean {
  const columns = top.map((heading, at) => ({ at, heading, cells: body.map((cells) => cells[at] ?? '') }));
  const kept = columns.flatMap(({ heading, cells }) => {
    const habit = heading && [isNumber, isLetter, asks].find((test) => mostly(cells, test));
    // A long question may well lack its question mark.
    if (!habit || (habit === asks && !asks(heading) && heading.length > LONGEST_LABEL)) return [];
    return habit(heading);
  });
  // An answer that is given as text repeats one of its options.
  const hasTwins = (cells: string[]): boolean => variety(cells) < cells.filter(Boolean).length;
  if (share(body, hasTwins) >= MOST) kept.push(hasTwins(top));
  if (kept.includes(true)) return false;
  if (top.filter(Boolean).length > 2)
    return kept.length > 0 || seriesAmong(columns.filter(({ heading }) => !/^\d/.test(heading))).length > 0;
  return areLanguages(top) || (kept.length > 0 && body.length > 2 && top.every(isLabel));
}

let languages: Map<string, string> | undefined;

/** "English, Español" heads a list of words, where "English, inglés" is one of them. */
function areLanguages(cells: string[]): boolean {
  languages ??= new Map(
    LANGUAGES.flatMap((speaker) => {
      const names = new Intl.DisplayNames(speaker, { type: 'language' });
      return LANGUAGES.map((language) => [names.of(language)?.toLowerCase() ?? language, language] as const);
    }),
  );
  const [front, back] = cells.filter(Boolean).map((cell) => languages?.get(cell.toLowerCase()));
  return Boolean(front && back && front !== back);
}
