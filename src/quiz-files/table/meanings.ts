import { labelSuffix, type Field } from '../fields.ts';
import { areFlags } from '../flags.ts';
import type { Column } from '../reading.ts';
import { fieldsOf } from './header.ts';
import { isAsking, isFull, isId, mostly, repeats, variety, type Sample } from './cells.ts';

/** Gives each column the meaning of its heading, if that is known and the cells bear it out. */
export function withMeanings(columns: Sample[]): Sample[] {
  const named = fieldsOf(unmerged(columns));
  const under = (...fields: Field<number>[][]): Sample[] =>
    fields.flat().flatMap(({ key }) => columns[key] ?? []);
  const meanings = new Map<Sample, Column>();
  const give = (meaning: Column, some: Sample[]): void =>
    some.forEach((column) => meanings.set(column, meaning));

  // A "Question" may only number the questions, and a "Title" only group them.
  const onlyLabels = ({ cells }: Sample): boolean =>
    mostly(cells, isId) || (repeats(cells) && columns.some(isAsking));
  const question = under(named.question).find((column) => isAsking(column) || !onlyLabels(column));
  const hasFlags = named.flag.length > 1 && named.flag.length === named.option.length;
  give('skip', under(named.explanation, named.category, named.type, named.picture, named.aside));
  give('explanation', under(named.explanation).slice(0, 1));
  give('question', question ? [question] : []);
  give('answer', under(hasFlags ? named.flag : named.answer));
  give('wrong', under(named.wrong));
  if (named.option.length === 0) give('options', under(named.options).slice(0, 1));
  else if (areAllThere(named.option, named.answer[0])) give('option', under(named.option));

  // A table with a row for each option repeats its questions, or leaves them blank.
  const hasOptionRows =
    named.option.length === 0 && question && 2 * variety(question.cells) <= question.cells.length;
  const pair = under(named.flag, named.answer, named.options).slice(0, 2);
  const flags = pair.filter(({ cells }) => areFlags(cells));
  if (hasOptionRows && pair.length === 2 && flags.length === 1) {
    give('option', pair);
    give('answer', flags);
  }
  return columns.map((column) => ({ ...column, meaning: meanings.get(column) }));
}

/** "Options" or "Wrong answers" that is merged across columns stands only over the first. */
function unmerged(columns: Sample[]): string[] {
  const { options, wrong } = fieldsOf(columns.map(({ heading }) => heading));
  let merged = '';
  return columns.map((column) => {
    if (!column.heading && isFull(column)) return merged;
    merged = [...options, ...wrong].some(({ key }) => key === column.at) ? column.heading : '';
    return column.heading;
  });
}

/** In "B, C, D" the "A" is misspelt, and positions would be counted wrongly. "Answer, Option 2, Option 3" lacks nothing. */
function areAllThere(options: Field<number>[], answer?: Field<number>): boolean {
  const labels = options.map(({ name }) => labelSuffix(name)).join('');
  if (!/^([a-h]+|\d+)$/.test(labels) || (answer && answer.key + 1 === options[0]?.key)) return true;
  return (
    options.length > 1 && ['abcdefgh', '0123456789', '12345678910'].some((run) => run.startsWith(labels))
  );
}
