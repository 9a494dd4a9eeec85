import type { Draft, ParsedFile } from '../draft.ts';
import { linesOf, openingLines } from '../lines.ts';
import { share } from '../lists.ts';
import { t } from '../text.ts';
import { cardsIn } from './cards.ts';
import { quizIn } from './quiz.ts';
import type { TypedLine } from './shapes.ts';
import { withVerdicts } from './true-or-false.ts';
import { OPTION, pattern } from './words.ts';

/** A key with another key nested below it. */
const YAML = /^(?:- [a-z_]+:.*|[a-z_]+:)\n {1,8}(?:- )?[a-z_]+:(?: |$)/m;
/** Tabs and commas that only set off a label or an answer. */
const LAYOUT = /^\W?[\p{L}\p{N}]{1,3}[.)]\s+|[:：]\t+|\t+(?=\(?\p{L}[.)] )/gu;
/** Prose leaves a space after a comma, and never puts one after a question mark. */
const DELIMITER = /[\t|]|[?"=] ?[,;]|[,;](?=[^\s\d])|[^\d][,;]\d|;\d/;
const OPTIONS_HEADING = pattern(`^【?(?:${OPTION}e?s|варианты(?: ответов?)?|选项) ?(?:[:：】]\\s?|$)`);

export function readTyped(content: string): ParsedFile | undefined {
  if (YAML.test(content.slice(0, 10_000))) return undefined;
  const opening = openingLines(content).flatMap((line) =>
    /^[|:\s-]+$/.test(line) ? [] : line.slice(0, 1000),
  );
  return isDelimited(opening) ? undefined : readLines([...linesOf(content)]);
}

/** Questions or cards, whichever accounts for more of the lines, or undefined if neither accounts for half. */
export function readLines(typed: TypedLine[]): ParsedFile | undefined {
  const lines = typed.map(tidied).filter(({ words }) => words);
  const gaps = lines.map(({ number }, at) => number - (lines[at - 1]?.number ?? -Infinity));
  // Where a blank line follows every line, only two set anything apart.
  const spacing = gaps.includes(1) ? 1 : 2;
  lines.forEach((line, at) => (line.afterBlank = (gaps[at] ?? 0) > spacing));

  const { placed, isSure, ...quiz } = quizIn(lines);
  const cards = cardsIn(lines);
  const pairs = cards?.drafts.filter(({ back }) => back).length ?? 0;
  const usable = quiz.drafts.filter(({ problem }) => !problem);
  const isQuiz = isSure && (usable.length > 1 || usable[0]?.options.length);
  if (cards && pairs > placed && !isQuiz) return { ...cards, drafts: withVerdicts(cards.drafts) };
  if (!isSure && (usable.length < 2 || 2 * placed < lines.length)) return undefined;
  return { ...quiz, drafts: withVerdicts(quiz.drafts).map(withoutLinkedPicture) };
}

/** Drops Markdown and marks of direction. A tab stands for any wide gap, so no pattern meets a run of spaces. */
function tidied(line: TypedLine): TypedLine {
  const { number, afterBlank, isHeading = /^#{1,6}\s./.test(line.words) } = line;
  const emphases = [...(line.emphases ?? [])];
  const words = line.words
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/^(?:<details>\s?)?<summary>.*?<\/summary>|^<details>$|<\/details>$/g, '')
    .replace(/\s{2,}|[^\S ]/g, (gap) => (/^[^\t\u3000]$/.test(gap) ? ' ' : '\t'))
    .replace(/^#{1,6}\s(?=.)|^[-=_*─—|:\s]{3,}$|^`{3}\w*$/g, '')
    .replace(/^(\W{0,2}\w{1,5})\\([.)])/, '$1$2')
    .replace(/(^|[^\w*])\*{2,3}([^\s*][^*]*)\*{2,3}(?!\d)/g, (_, before: string, bold: string) => {
      emphases.push({ style: 'bold', words: bold });
      return before + bold;
    })
    .replace(/^([-*]\s)?([*_])([^\s*_][^*_]*[^\s*_])\2$/, '$1$3')
    .replace(OPTIONS_HEADING, '');
  return { words: words.trim(), number, afterBlank, isHeading, emphases };
}

function isDelimited(opening: string[]): boolean {
  // Quizlet can export every card on one line, with semicolons between them.
  const lines = opening.length === 1 ? (opening[0] ?? '').split(/[;|]/).filter(Boolean) : opening;
  const rows = lines.map((line) => (/^\(?[a-hа-д][.)、]/i.test(line) ? '' : line.replace(LAYOUT, '')));
  const widths = rows.map((row) => (/\sa[.)]\s/i.test(row) ? 0 : row.split(/[,;]/).length));
  const isWide = rows.length > 1 && share(widths, (width) => width > 3 && width === widths.at(-1)) >= 0.75;
  // Between digits, a comma may be a decimal point: "1/2 = 0,5".
  const endsInNumber = (row: string): boolean => /\d,\d+$/.test(row) && !/=|\p{L} [-–] /u.test(row);
  return isWide || share(rows, (row) => DELIMITER.test(row) || endsInNumber(row)) > 0.6;
}

const withoutLinkedPicture = (draft: Draft): Draft =>
  [draft.question, ...draft.options].some((text) => /!\[[^\][]*\]\(|<img\s[^<>]*src=/.test(text))
    ? { ...draft, problem: t('skipped.noPicture') }
    : draft;
