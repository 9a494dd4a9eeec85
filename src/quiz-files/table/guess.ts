import { range } from '../../../machines/shared/list.ts';
import { starred } from '../answers/marks.ts';
import { labelOf } from '../fields.ts';
import type { Field, Fields } from '../fields.ts';
import { share } from '../lists.ts';
import type { Column } from '../reading.ts';
import { fieldsOf } from './header.ts';
import { proofsOf } from './proof.ts';
import type { Offer, Proof } from './proof.ts';
import {
  areAlike,
  asks,
  isFlag,
  isId,
  isNumber,
  lengthOf,
  MOST,
  mostly,
  neverFalls,
  repeats,
  seriesIn,
} from './shapes.ts';
import { separatorWithin, splitCell } from './split.ts';

/** Unnamed columns past this many are not searched. */
const WIDEST_SEARCH = 30;
/** A fit that proves nothing, but is too good to pass over. */
const SUGGESTIVE = 0.4;

export interface Guess {
  columns: Column[];
  /** What settles them, if anything does. */
  evidence?: 'headings' | 'contents' | 'pairs';
}

const keys = (...fields: Field<number>[][]): number[] => fields.flat().map(({ key }) => key);

/** What each column holds. `cells` is a sample of the table, column by column, below its headings if it has any. */
export function guessColumns(cells: string[][], headings: string[]): Guess {
  const named = fieldsOf(headings);
  const column = (at = -1): string[] => cells[at] ?? [];
  const aside = keys(named.explanation, named.category, named.type, named.picture, named.aside);
  const used = range(Math.min(cells.length, WIDEST_SEARCH)).filter(
    (at) => column(at).some(Boolean) && !aside.includes(at),
  );
  const question = questionAmong(
    used.filter((at) => !keys(named.answer, named.option).includes(at)),
    cells,
    named,
  );
  const guess = (
    evidence: Guess['evidence'],
    answers: number[],
    offer?: Offer,
    wrong: number[] = [],
  ): Guess => ({
    evidence,
    columns: cells.map((_, at) => {
      if (at === question) return 'question';
      if (answers.includes(at)) return 'answer';
      if (offer?.columns.includes(at)) return offer.isPacked ? 'options' : 'option';
      return wrong.includes(at) ? 'wrong' : at === named.explanation[0]?.key ? 'explanation' : 'skip';
    }),
  });

  const answers = keys(named.answer);
  const listed = namedOffer(named, cells, headings);
  const free = used.filter((at) => at !== question);
  const single = keys(named.flag, named.answer, named.options);
  const [flag, option] = [single.find((at) => isFlag(column(at))), single.find((at) => !isFlag(column(at)))];
  if (named.flag.length > 1 && named.flag.length === named.option.length)
    return guess('headings', keys(named.flag), listed);
  if (named.wrong.length > 0) {
    const wrong = named.wrong.length > 1 ? keys(named.wrong) : merged(named.wrong[0], cells, headings);
    const unnamed = free.filter((at) => !wrong.includes(at) && !mostly(column(at), isId)).slice(0, 1);
    return answers.length > 0
      ? guess('headings', answers, listed, wrong)
      : guess(undefined, unnamed, listed, wrong);
  }
  if (flag !== undefined && option !== undefined && named.option.length === 0 && repeats(column(question)))
    return guess('headings', [flag], { columns: [option] });

  const offersBeside = (answer: number): Offer[] => [
    ...(listed ? [listed] : []),
    ...(listed && !hasGap(named.option)
      ? []
      : offersAmong(
          free.filter((at) => at !== answer),
          cells,
          headings,
          answer,
        )),
  ];
  const proofsFor = (candidates: number[]): Proof[] =>
    candidates
      .flatMap((answer) =>
        offersBeside(answer).flatMap((offer) =>
          offer.columns.includes(answer) ? [] : proofsOf(cells, headings, answer, offer),
        ),
      )
      .filter(({ fit }) => fit >= SUGGESTIVE)
      .sort(byStrength);

  const [starredOffer] = offersBeside(-1).filter(({ columns }) => {
    const rows = column(question).map((_, row) => columns.map((at) => column(at)[row] ?? ''));
    return share(rows, (options) => starred(options).right?.length === 1) >= (listed ? SUGGESTIVE : MOST);
  });
  if (starredOffer && answers.length === 0) return guess(listed ? 'headings' : 'contents', [], starredOffer);

  const own = proofsFor(answers.slice(0, 2));
  if (own[0] && listed && !hasGap(named.option)) return guess('headings', answers, listed);
  const proofs = own[0]
    ? own
    : proofsFor(free).filter(({ isWeak, fit }) => answers.length === 0 || (!isWeak && fit >= MOST));
  const [best] = proofs;
  if (best) {
    const isSure = settles(proofs, column(best.answer), question) && (own[0] ?? answers.length === 0);
    return guess(isSure ? 'contents' : undefined, [best.answer], best);
  }
  if (answers.length > 0) return guess('headings', answers, listed);
  if (listed) return guess(undefined, [], listed);

  // Two columns are flash cards, whether or not a third numbers them.
  const isCounter = (at: number): boolean =>
    at < question && mostly(column(at), isId) && neverFalls(column(at));
  const backs = free.filter((at) => share(column(at), Boolean) >= 0.5 && !isCounter(at));
  const [back = backs[0], ...after] = backs.filter((at) => at > question);
  const wrong = after.filter((at) => areAlike(column(back), column(at)));
  return guess(
    backs.length === 1 ? 'pairs' : undefined,
    back === undefined ? [] : [back],
    undefined,
    wrong.length > 1 ? wrong : [],
  );
}

/** A heading is believed unless its column only numbers or groups the questions that another one asks. */
function questionAmong(used: number[], cells: string[][], named: Fields<number>): number {
  const column = (at = -1): string[] => cells[at] ?? [];
  const titled = keys(named.question).find((at) => !mostly(column(at), isId));
  const asking = used.find((at) => share(column(at), asks) > 0.5);
  if (titled !== undefined)
    return repeats(column(titled)) && !mostly(column(titled), asks) ? (asking ?? titled) : titled;
  const full = used.filter((at) => share(column(at), Boolean) >= 0.5);
  if (named.question[0] && named.answer[0] && asking === undefined) return named.question[0].key;
  if (full.length === 2 && named.answer.length + named.option.length === 0) return full[0] ?? 0;
  const [first, second, third] = full.filter(
    (at) => !mostly(column(at), (cell) => isId(cell) || isNumber(cell)) && !repeats(column(at)),
  );
  const isWordier =
    third !== undefined && [first, third].every((at) => lengthOf(column(second)) > 2 * lengthOf(column(at)));
  return asking ?? (isWordier ? second : first) ?? full[0] ?? 0;
}

function namedOffer(
  { option, options }: Fields<number>,
  cells: string[][],
  headings: string[],
): Offer | undefined {
  const columns = option.length > 0 ? keys(option) : merged(options[0], cells, headings);
  const isPacked = columns.length === 1 && (option[0]?.name.endsWith('s') ?? true);
  return columns.length > 0 ? { columns, isPacked } : undefined;
}

/** "B, C, D" with no "A": a heading is misspelt or in another alphabet, and positions would be counted wrongly. */
const hasGap = (options: Field<number>[]): boolean =>
  options.length === 1 ||
  options.some(
    ({ name }) =>
      Math.max('abcdefgh'.indexOf(labelOf(name)), Number(labelOf(name)) - 1 || 0) >= options.length &&
      /(^|\W|\d|option|choice|answer).$|^.$/.test(name),
  );

/** A heading that is merged across columns stands only over the first. */
function merged(first: Field<number> | undefined, cells: string[][], headings: string[]): number[] {
  const columns = first ? [first.key] : [];
  for (let at = (first?.key ?? Infinity) + 1; !headings[at] && share(cells[at] ?? [], Boolean) > 0.5; at++)
    columns.push(at);
  return columns;
}

/** The likelier come first: a series of headings, neighbours that look alike, any neighbours, one column of lists. */
function offersAmong(free: number[], cells: string[][], headings: string[], answer: number): Offer[] {
  const runs = (joins: (left: string[], right: string[]) => boolean): number[][] => {
    const found: number[][] = [];
    for (const at of free) {
      if (free.includes(at - 1) && joins(cells[at - 1] ?? [], cells[at] ?? [])) found.at(-1)?.push(at);
      else found.push([at]);
    }
    return found.filter(({ length }) => length > 1);
  };
  const series = seriesIn(headings).filter(
    (columns) => columns.some((at) => free.includes(at)) && !columns.includes(answer),
  );
  // Beside numbers, "Wrong 1, Wrong 2" and a level would pass for options and their positions.
  const trustsSeries = series.length > 0 && !mostly(cells[answer] ?? [], isNumber);
  const packed = free.filter((at) => {
    const [lists = [], separator] = [cells[at], separatorWithin(cells[at] ?? [])];
    const sizes = lists.map((cell) => splitCell(cell, separator).length);
    // Sentences have commas too, but not the same number each.
    return share(sizes, (size) => size > 1 && (separator !== ',' || size === sizes[0])) >= MOST;
  });
  return [
    ...series.map((columns) => ({ columns, isSeries: true })),
    ...(trustsSeries ? [] : [...runs(areAlike), ...(series.length > 0 ? [] : runs(() => true))]).map(
      (columns) => ({ columns }),
    ),
    ...packed.slice(0, 2).map((at) => ({ columns: [at], isPacked: true })),
  ];
}

const isStrong = ({ isWeak, fit }: Proof): number => Number(!isWeak && fit >= MOST);

const byStrength = (a: Proof, b: Proof): number =>
  isStrong(b) - isStrong(a) || b.fit - a.fit || Number(b.mode === 'text') - Number(a.mode === 'text');

/** The best proof stands if it is good, and no other columns would teach something else nearly as well. */
function settles([best, ...others]: Proof[], marks: string[], question: number): boolean {
  if (!best || best.fit < MOST) return false;
  const isRival = (other: Proof): boolean =>
    isStrong(other) === isStrong(best) &&
    other.fit > best.fit - 0.1 &&
    // Two ways to read the same columns are a question for later.
    String([other.answer, other.columns]) !== String([best.answer, best.columns]) &&
    other.picks.some((pick, at) => pick && best.picks[at] && pick !== best.picks[at]);
  const isLevel =
    best.isWeak && (best.answer < question || (neverFalls(marks) && (marks.length > 4 || repeats(marks))));
  const isPadded = best.columns.length > 4 && best.hasIdleEnd && !best.isSeries;
  return !isLevel && !isPadded && !others.some(isRival);
}
