import { starred } from '../answers/marks.ts';
import type { Column } from '../reading.ts';
import { isInDoubt } from './doubts.ts';
import { headedOptions, listsAmong, lookalikesAmong, seriesAmong, type OptionSet } from './option-sets.ts';
import { hypothesesFor } from './hypotheses.ts';
import { isAsking, isFull, isId, isLetter, isText, mostly, type Sample } from './cells.ts';

/** Columns with unknown headings past this many are not searched. */
const WIDEST_SEARCH = 30;

export interface Guess {
  columns: Column[];
  /** What settles them. With nothing, a person must be asked. */
  evidence?: 'headings' | 'contents' | 'pairs';
}

/** What one rule makes of a table: the meanings that it adds to those of the known headings. */
type Finding = Pick<Guess, 'evidence'> & { found?: [Sample, Column][] };

const headed = (columns: Sample[], ...meanings: Column[]): Sample[] =>
  columns.filter(({ meaning }) => meaning && meanings.includes(meaning));

const allAs = (columns: Sample[], meaning: Column): [Sample, Column][] =>
  columns.map((column) => [column, meaning]);

/** Three rules are tried in turn: known headings, one column's marks, and flash cards. */
export function guessColumns(all: Sample[]): Guess {
  const unknown = all.slice(0, WIDEST_SEARCH).filter(({ cells, meaning }) => !meaning && cells.some(Boolean));
  const used = [...headed(all, 'question', 'answer', 'option', 'options', 'wrong'), ...unknown];
  const question = questionAmong(used);
  if (!question) return { columns: all.map(({ meaning = 'skip' }) => meaning) };
  // Numbers before the question are ids, rounds or levels.
  const isCounter = ({ at, cells, meaning }: Sample): boolean =>
    !meaning && at < question.at && mostly(cells, isId);
  const others = used.filter((column) => column !== question && !isCounter(column));

  const { evidence, found = [] } =
    byHeadings(others) ?? byContents(question, others) ?? asCards(question, others);
  const meanings = new Map<Sample, Column>([[question, 'question'], ...found]);
  return { evidence, columns: all.map((column) => meanings.get(column) ?? column.meaning ?? 'skip') };
}

function questionAmong(used: Sample[]): Sample | undefined {
  const open = used.filter((column) => !column.meaning && isFull(column));
  const [asking, texts] = [open.filter(isAsking), open.filter(isText)];
  // The front of a card comes first, whatever it looks like.
  const front = used.filter(isFull).length === 2 ? open : [];
  return [...headed(used, 'question'), ...front, ...asking.filter(isText), ...asking, ...texts, ...open][0];
}

/** Known headings name the options and the answer, or else the options have stars. */
function byHeadings(others: Sample[]): Finding | undefined {
  const [answers, optionSet] = [headed(others, 'answer'), headedOptions(others)];
  if (headed(others, 'wrong').length > 0) return answers.length > 0 ? { evidence: 'headings' } : {};
  if (!optionSet) return undefined;
  if (answers.length === 0) {
    const stars = optionSet.columns.flatMap(({ cells }) => starred(cells).right ?? []);
    return 2 * stars.length >= (others[0]?.cells.length ?? 0) ? { evidence: 'headings' } : undefined;
  }
  // "Solution" may head only the working, beside an unknown word for the answer.
  const unknown = others.filter(({ meaning }) => !meaning);
  const isOverruled =
    !hypothesesFor(answers, () => [optionSet])[0] && hypothesesFor(unknown, () => [optionSet])[0]?.isStrong;
  return { evidence: isOverruled ? undefined : 'headings' };
}

/** One column picks its answers out of a run of others. */
function byContents(question: Sample, others: Sample[]): Finding | undefined {
  const [answers, optionSet] = [headed(others, 'answer'), headedOptions(others)];
  const unknown = others.filter(({ meaning }) => !meaning);
  const [series, lists] = [optionSet ? [optionSet] : seriesAmong(unknown), listsAmong(unknown)];
  const setsBeside = (answer: Sample): OptionSet[] =>
    series.length > 0
      ? series
      : [...lookalikesAmong(unknown.filter((column) => column !== answer)), ...lists];
  const [best, ...rest] = hypothesesFor(answers.length > 0 ? answers : unknown, setsBeside);
  if (!best) return optionSet && {};
  return {
    evidence: isInDoubt(best, rest, question, others) ? undefined : 'contents',
    found: [[best.answer, 'answer'], ...allAs(best.columns, best.separator ? 'options' : 'option')],
  };
}

/** Two columns are flash cards. So are more with a heading on the answer, unless the rest may be its options. */
function asCards(question: Sample, others: Sample[]): Finding {
  const full = others.filter((column) => isFull(column) && !column.meaning);
  const back = headed(others, 'answer')[0] ?? full.find(({ at }) => at > question.at) ?? full[0];
  if (!back) return {};
  const [rest] = lookalikesAmong(full.filter((column) => column !== back));
  if (rest && (isAsking(question) || mostly(back.cells, isLetter)))
    return { found: [[back, 'answer'], ...allAs(rest.columns, 'wrong')] };
  if (back.meaning) return { evidence: 'headings' };
  return { evidence: full.length === 1 ? 'pairs' : undefined, found: [[back, 'answer']] };
}
