import { range, sum } from '../../../machines/shared/list.ts';
import { ALPHABETS } from '../answers/alphabets.ts';
import { fieldOf, isNo, isYes } from '../fields.ts';
import { share } from '../lists.ts';

// What cells look like, in any language.

/** The share of a column that makes something its habit, with room for slips. */
export const MOST = 0.75;
/** A heading is a word or two. */
const LONGEST_LABEL = 20;
const LABELS = ['012345678', '123456789', 'abcdefgh', ...ALPHABETS];
const LANGUAGES =
  'ar cs da de el en es fi fr he hi hu id it ja ko la nl no pl pt ro ru sv th tr uk vi zh'.split(' ');

export const asks = (cell: string): boolean => /[?？؟](?!\w)|__|(?:\.\.\.|[…:=;])$/.test(cell);
export const isNumber = (cell: string): boolean => /^[-−]?\d[\d.,]*$/.test(cell);
export const isLetter = (cell: string): boolean => /^\(?\p{L}[.)]?$/u.test(cell);
export const isId = (cell: string): boolean => /^[\p{L}#_-]{0,3}\d+[.)]?$/u.test(cell);

export const mostly = (cells: string[], test: (cell: string) => unknown): boolean =>
  share(cells.filter(Boolean), test) >= MOST;

/** A column that says of each row whether it is right. */
export const isFlag = (cells: string[]): boolean =>
  cells.some(isYes) && cells.some(isNo) && share(cells, (cell) => isYes(cell) || isNo(cell)) > 0.9;

/** As a column of topics or levels does. */
export const repeats = (cells: string[]): boolean =>
  cells.length > 2 && 2 * new Set(cells.filter(Boolean)).size <= cells.length;

/** As ids and levels do, and the places of right answers do not. */
export const neverFalls = (cells: string[]): boolean =>
  cells.every((cell, at) => at === 0 || Number(/\d+/.exec(cell)) >= Number(/\d+/.exec(cells[at - 1] ?? '')));

export const lengthOf = (cells: string[]): number =>
  sum(cells.map(({ length }) => length)) / (cells.filter(Boolean).length || 1);

/** A question's options are drawn from one pool, so their columns look alike; a topic, a time or an explanation does not. */
export function areAlike(left: string[], right: string[]): boolean {
  const [a = [], b = []] = [left, right].map((cells) => cells.filter((_, at) => left[at] && right[at]));
  const span = (measure: (cells: string[]) => number): number[] =>
    [measure(a), measure(b)].sort((x, y) => x - y);
  const [shorter = 0, longer = 0] = span(lengthOf);
  const [fewer = 0, more = 0] = span((cells) => new Set(cells).size);
  const [least = 0, most = 0] = span((cells) => share(cells, isNumber));
  return (
    a.length > 0 &&
    longer <= 2 * shorter + 8 &&
    (repeats(a) === repeats(b) || 2 * fewer > more || least === 1) &&
    most - least < MOST
  );
}

/** Neighbouring headings that are the same but for a label that counts up: "Svar 1, Svar 2", or "А, Б, В". */
export function seriesIn(headings: string[]): number[][] {
  const names = headings.map((heading) => [...heading.normalize('NFKC').toLowerCase().replace(/\s/g, '')]);
  /** The letters that change from one heading to the next, such as "ab". */
  const stepTo = (at: number): string | undefined => {
    const [last = [], name = []] = [names[at - 1], names[at]];
    if (name.length === 0 || name.length !== last.length) return undefined;
    return name.map((letter, nth) => (letter === last[nth] ? '' : `${last[nth]}${letter}`)).join('');
  };
  const runs = runsOf(range(names.length), (_, at) =>
    LABELS.some((labels) => labels.includes(stepTo(at) ?? '?')),
  );
  return runs.filter(([, second = 0]) => LABELS.some((labels) => labels.startsWith(stepTo(second) ?? '?')));
}

/** The groups of two or more neighbouring columns that each join the one before. */
export function runsOf(columns: number[], joins: (before: number, at: number) => boolean): number[][] {
  const runs: number[][] = [];
  for (const at of columns) {
    if (runs.at(-1)?.at(-1) === at - 1 && joins(at - 1, at)) runs.at(-1)?.push(at);
    else runs.push([at]);
  }
  return runs.filter(({ length }) => length > 1);
}

/** A heading breaks the habits of the columns below it. A row that keeps any of them is a question. */
export function looksLikeHeading(top: string[], body: string[][]): boolean {
  const hasTwins = (cells: string[]): boolean =>
    new Set(cells.filter(Boolean)).size < cells.filter(Boolean).length;
  const isCard = top.filter(Boolean).length < 3;
  const habits = top.flatMap((cell, at) => {
    const below = body.map((cells) => cells[at] ?? '');
    const habit = [isNumber, isLetter, asks].find((test) => mostly(below, test));
    if (!cell || !habit) return [];
    // A question may well lack its question mark.
    return habit(cell) ? [true] : habit === asks && cell.length > LONGEST_LABEL ? [] : [false];
  });
  if (share(body, hasTwins) >= MOST) habits.push(hasTwins(top));
  if (isCard)
    return (
      areLanguages(top) ||
      (body.length > 2 && habits.length > 0 && !habits.includes(true) && top.every(isLabel))
    );
  const known = top.filter((cell) => cell.length > 2 && !isNumber(cell) && fieldOf(0, cell).role);
  return (
    !habits.includes(true) &&
    (habits.length > 0 ||
      known.length > 1 ||
      seriesIn(top).some((run) => run.every((at) => !/^\d/.test(top[at] ?? ''))))
  );
}

export const isLabel = (cell: string): boolean =>
  cell.length <= LONGEST_LABEL && !asks(cell) && !/\d|[.!]$/.test(cell);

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
