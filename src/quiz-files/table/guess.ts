import { range } from '../../../machines/shared/list.ts';
import { starred } from '../answers/marks.ts';
import { labelOf } from '../fields.ts';
import type { Field, Fields } from '../fields.ts';
import { share } from '../lists.ts';
import type { Column } from '../reading.ts';
import { fieldsOf } from './header.ts';
import { offersAmong, proofsOf, settles, strongestFirst } from './proof.ts';
import type { Offer, Proof, Sample } from './proof.ts';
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
} from './shapes.ts';

/** Unnamed columns past this many are not searched. */
const WIDEST_SEARCH = 30;
/** A fit that proves nothing, but is too good to pass over. */
const SUGGESTIVE = 0.4;

export interface Guess {
  columns: Column[];
  /** What settles them. With nothing, a person must be asked. */
  evidence?: 'headings' | 'contents' | 'pairs';
}

interface Layout extends Pick<Guess, 'evidence'> {
  answers: number[];
  offer?: Offer;
  wrong?: number[];
}

const keys = (...fields: Field<number>[][]): number[] => fields.flat().map(({ key }) => key);

/** What each column holds. Known headings are believed as far as the cells bear them out, and the cells tell the rest. */
export function guessColumns(sample: Sample, width: number): Guess {
  const { column, headings } = sample;
  const named = fieldsOf(headings);
  const aside = keys(named.explanation, named.category, named.type, named.picture, named.aside);
  const used = range(Math.min(width, WIDEST_SEARCH)).filter(
    (at) => column(at).some(Boolean) && !aside.includes(at),
  );
  const question = questionAmong(
    used.filter((at) => !keys(named.answer, named.option).includes(at)),
    sample,
    named,
  );
  const isCounter = (at: number): boolean =>
    at < question && mostly(column(at), isId) && neverFalls(column(at));
  const free = used.filter((at) => at !== question && !isCounter(at));

  const { evidence, answers, offer, wrong } =
    withoutMarks(sample, named, question, free) ??
    withMarks(sample, named, question, free) ??
    asCards(sample, named, question, free);
  const columnAt = (at: number): Column => {
    if (at === question) return 'question';
    if (answers.includes(at)) return 'answer';
    if (offer?.columns.includes(at)) return offer.isPacked ? 'options' : 'option';
    return wrong?.includes(at) ? 'wrong' : at === named.explanation[0]?.key ? 'explanation' : 'skip';
  };
  return { evidence, columns: range(width).map(columnAt) };
}

/** A heading is believed unless its column only numbers or groups the questions that another one asks. */
function questionAmong(used: number[], { column }: Sample, named: Fields<number>): number {
  const titled = keys(named.question).find((at) => !mostly(column(at), isId));
  const askers = used.filter((at) => share(column(at), asks) > 0.5);
  const asking = askers.find((at) => !repeats(column(at))) ?? askers[0];
  if (titled !== undefined)
    return repeats(column(titled)) && !mostly(column(titled), asks) ? (asking ?? titled) : titled;
  const full = used.filter((at) => share(column(at), Boolean) >= 0.5);
  if (full.length === 2 && named.answer.length + named.option.length === 0) return full[0] ?? 0;
  const [first, second, third] = full.filter(
    (at) => !mostly(column(at), (cell) => isId(cell) || isNumber(cell)) && !repeats(column(at)),
  );
  const isWordier =
    third !== undefined && [first, third].every((at) => lengthOf(column(second)) > 2 * lengthOf(column(at)));
  return asking ?? (isWordier ? second : first) ?? named.question[0]?.key ?? full[0] ?? 0;
}

/** Layouts that say outright which option is right: with flags, with stars, or by keeping the wrong ones apart. */
function withoutMarks(
  sample: Sample,
  named: Fields<number>,
  question: number,
  free: number[],
): Layout | undefined {
  const { column } = sample;
  const [answers, offer] = [keys(named.answer), namedOffer(sample, named)];
  if (named.flag.length > 1 && named.flag.length === named.option.length)
    return { evidence: 'headings', answers: keys(named.flag), offer };
  if (named.wrong.length > 0) {
    const wrong = named.wrong.length > 1 ? keys(named.wrong) : merged(sample, named.wrong[0]);
    if (answers.length > 0) return { evidence: 'headings', answers, offer, wrong };
    return { answers: free.filter((at) => !wrong.includes(at)).slice(0, 1), wrong };
  }
  if (
    named.option.length === 0 &&
    2 * new Set(column(question).filter(Boolean)).size <= column(question).length
  ) {
    const known = keys(named.flag, named.answer, named.options);
    const [flag, option] = [true, false].map((wanted) =>
      [...known, ...free].find((at) => isFlag(column(at)) === wanted),
    );
    if (flag !== undefined && option !== undefined && (known.length > 1 || free.length === 2))
      return {
        evidence: known.length > 1 ? 'headings' : undefined,
        answers: [flag],
        offer: { columns: [option] },
      };
  }
  const hasStars = ({ columns }: Offer): boolean =>
    share(
      range(column(question).length),
      (row) => starred(columns.map((at) => column(at)[row] ?? '')).right?.length === 1,
    ) >= (offer ? SUGGESTIVE : MOST);
  const starredOffer = answers.length === 0 && (offer ? [offer] : offersAmong(sample, free)).find(hasStars);
  return starredOffer ? { evidence: 'contents', answers, offer: starredOffer } : undefined;
}

/** Layouts in which one column picks its answers out of others. */
function withMarks(
  sample: Sample,
  named: Fields<number>,
  question: number,
  free: number[],
): Layout | undefined {
  const [answers, offer] = [keys(named.answer), namedOffer(sample, named)];
  // "Answer, Option 2, Option 3" has its first option after all.
  const isWhole = offer && (!hasGap(named.option) || offer.columns[0] === (answers[0] ?? NaN) + 1);
  const proofsFor = (candidates: number[]): Proof[] =>
    candidates
      .flatMap((answer) =>
        (isWhole ? [offer] : offersAmong(sample, free, answer))
          .filter(({ columns }) => !columns.includes(answer))
          .flatMap((each) => proofsOf(sample, answer, each)),
      )
      .filter(({ fit }) => fit >= SUGGESTIVE)
      .sort(strongestFirst);

  const own = proofsFor(answers.slice(0, 2));
  if (own[0] && isWhole) return { evidence: 'headings', answers, offer };
  // A column that is headed as the answer but picks nothing is doubted only where another plainly does.
  const isOverruled = answers.length > 0 && !own[0];
  // An option that is often right equals the answer as much as the answer equals it, so those amid their like come last.
  const isAmid = (at: number): number =>
    Number(
      [at - 1, at + 1].every(
        (side) => free.includes(side) && areAlike(sample.column(side), sample.column(at)),
      ),
    );
  const proofs = own[0]
    ? own
    : proofsFor([...free].sort((a, b) => isAmid(a) - isAmid(b))).filter(
        ({ isStrong, answer }) => isStrong || (!isOverruled && answer > question),
      );
  const [best] = proofs;
  if (best)
    return {
      evidence: !isOverruled && settles(proofs, sample, question) ? 'contents' : undefined,
      answers: [best.answer],
      offer: best,
    };
  return offer && { evidence: answers.length > 0 ? 'headings' : undefined, answers, offer };
}

/** With no options, a table is flash cards, unless further columns might be the answer or the wrong ones. */
function asCards({ column }: Sample, named: Fields<number>, question: number, free: number[]): Layout {
  const full = free.filter((at) => share(column(at), Boolean) >= 0.5);
  const back = named.answer[0]?.key ?? full.find((at) => at > question) ?? full[0];
  const alike = full.filter(
    (at) => at !== back && !keys(named.answer).includes(at) && areAlike(column(back), column(at)),
  );
  const wrong = alike.length > 1 && mostly(column(question), asks) ? alike : [];
  const pointsElsewhere = full.length > 1 && mostly(column(back), (cell) => /^[a-e]$/i.test(cell));
  const evidence = named.answer[0] ? 'headings' : full.length === 1 ? 'pairs' : undefined;
  return {
    evidence: wrong.length > 0 || pointsElsewhere ? undefined : evidence,
    answers: back === undefined ? [] : [back],
    wrong,
  };
}

function namedOffer(sample: Sample, { option, options }: Fields<number>): Offer | undefined {
  const columns = option.length > 0 ? keys(option) : merged(sample, options[0]);
  const isPacked = columns.length === 1 && option.length === 0;
  return columns.length > 0 ? { columns, isPacked, isNamed: true } : undefined;
}

/** "B, C, D" with no "A": a heading is misspelt or in another alphabet, and positions would be counted wrongly. */
function hasGap(options: Field<number>[]): boolean {
  const labels = options.map(({ name }) => labelOf(name)).join('');
  const isLabelled = labels.length === options.length && /^([a-h]+|\d+)$/.test(labels);
  return (
    isLabelled &&
    (options.length === 1 || !['abcdefgh', '012345678', '123456789'].some((run) => run.startsWith(labels)))
  );
}

/** A heading that is merged across columns stands only over the first. */
function merged({ column, headings }: Sample, first?: Field<number>): number[] {
  if (!first) return [];
  const columns = [first.key];
  for (let at = first.key + 1; !headings[at] && share(column(at), Boolean) > 0.5; at++) columns.push(at);
  return columns;
}
