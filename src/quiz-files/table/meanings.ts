import { isFlag, labelOf } from '../fields.ts';
import type { Field } from '../fields.ts';
import type { Column } from '../reading.ts';
import { fieldsOf } from './header.ts';
import { isAsking, isFull, isId, mostly, repeats, variety } from './shapes.ts';
import type { Sample } from './shapes.ts';

/** Gives each column the meaning of its heading, if that is known and the cells bear it out. */
export function withMeanings(columns: Sample[]): Sample[] {
  const named = fieldsOf(unmerged(columns));
  const cellsOf = ({ key }: Field<number>): string[] => columns[key]?.cells ?? [];
  const meanings = new Map<number, Column>();
  const give = (meaning: Column, fields: Field<number>[]): void =>
    fields.forEach(({ key }) => meanings.set(key, meaning));

  // A "Question" may only number the questions, and a "Title" only group them.
  const askers = columns.filter(isAsking).map(({ at }) => at);
  const question = named.question.find(
    (field) =>
      askers.includes(field.key) ||
      !(mostly(cellsOf(field), isId) || (repeats(cellsOf(field)) && askers.length > 0)),
  );
  const hasFlags = named.flag.length > 1 && named.flag.length === named.option.length;
  give('skip', [...named.explanation, ...named.category, ...named.type, ...named.picture, ...named.aside]);
  give('explanation', named.explanation.slice(0, 1));
  give('question', question ? [question] : []);
  give('answer', hasFlags ? named.flag : named.answer);
  give('wrong', named.wrong);
  give('options', named.option.length === 0 ? named.options.slice(0, 1) : []);
  give('option', areAllThere(named.option, named.answer[0]) ? named.option : []);

  // A table with a row for each option repeats its questions, or leaves them blank.
  const pair = [...named.flag, ...named.answer, ...named.options].slice(0, 2);
  const flags = pair.filter((field) => isFlag(cellsOf(field)));
  const asked = question ? cellsOf(question) : [];
  if (
    pair.length === 2 &&
    flags.length === 1 &&
    named.option.length === 0 &&
    2 * variety(asked) <= asked.length
  ) {
    give('option', pair);
    give('answer', flags);
  }
  return columns.map((column) => ({ ...column, meaning: meanings.get(column.at) }));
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
  const labels = options.map(({ name }) => labelOf(name)).join('');
  if (!/^([a-h]+|\d+)$/.test(labels) || (answer && answer.key + 1 === options[0]?.key)) return true;
  return (
    options.length > 1 && ['abcdefgh', '0123456789', '12345678910'].some((run) => run.startsWith(labels))
  );
}
