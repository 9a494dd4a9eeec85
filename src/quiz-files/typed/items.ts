import { checkEntryCount } from '../draft.ts';
import { lastIndexWhere } from '../lists.ts';
import { isNumber } from './labels.ts';
import type { Option } from './marks.ts';
import { listAt } from './options.ts';
import { endsSentence, isAside, isPicture, isRound, isTold, QUESTION_MARK, wordCount } from './shapes.ts';
import type { Shape } from './shapes.ts';
import { pattern, VERDICT } from './words.ts';

/** A question, and everything that follows it up to the next. */
export interface Item {
  stem: Shape[];
  options: Option[];
  rest: Shape[];
  /** Its entry in a key. */
  key?: { answer: string; explanation?: string };
}

const LONGEST_STEM = 40;
const IS_VERDICT = pattern(`^${VERDICT}(?:[.!]?$|[.,!] | [-–—(])`);
/** A question, and whatever follows its last question mark. */
export const ASKS_WITHIN = pattern(`^(.*${QUESTION_MARK})(?:\\s|(?=[^\\p{ASCII}"”»」]))(.+)`);

/** The first item has no question: it holds whatever stands above the others. */
export function itemsOf(lines: Shape[]): Item[] {
  const items: Item[] = [{ stem: [], options: [], rest: [] }];
  let gap: Shape[] = [];
  for (let at = 0; at < lines.length;) {
    const list = listAt(lines, at);
    const last = items.at(-1) as Item;
    if (!list) gap.push(lines[at] as Shape);
    else if (holdsStatements(last, gap, list.options)) {
      const statements = last.options.map(({ line, text }) => ({
        ...line,
        words: line.words.replace(line.label?.text ?? line.text, () => text),
      }));
      last.stem.push(...statements, ...gap.splice(0));
      last.options = list.options;
    } else {
      const stem = gap.splice(stemStart(gap, 0));
      // OpenTriviaQA gives the answer above the options.
      const answerAt = stem.findIndex((line, nth) => nth > 0 && line.answer !== undefined);
      const rest = [...(answerAt > 0 ? stem.splice(answerAt) : []), ...list.strays];
      addLines(items, gap);
      checkEntryCount(items.push({ stem, options: list.options, rest }));
      gap = [];
    }
    at = list?.end ?? at + 1;
  }
  addLines(items, gap);
  return items;
}

/** "I. … II. …" above "A. I only" are part of the question. */
function holdsStatements({ options: [first], stem }: Item, gap: Shape[], [next]: Option[]): boolean {
  if (!first || !next?.label || first.label === next.label || stem.length > LONGEST_STEM) return false;
  const mayGoOn =
    gap.length < 3 && (first.label === 'i' || isNumber(first.label ?? '1')) && !stem.at(-1)?.asks;
  return (gap.length === 0 || mayGoOn) && !gap.some((line) => line.opening || line.tag || isTold(line));
}

/** Where the question that ends these lines begins: at its number, or else as far up as its lines run on. */
function stemStart(lines: Shape[], highest: number): number {
  let start = lastIndexWhere(lines, ({ opening }) => opening);
  const between = lines.slice(start + 1, -1);

  // "Question 3" may stand above "Q: …".
  if (start >= 0 && !between.some(isTold) && between.length < LONGEST_STEM)
    return lines[start - 1]?.opening?.text === '' ? start - 1 : start;

  start = Math.max(lines.length - 1, 0);
  while (start > Math.max(highest, lines.length - LONGEST_STEM) && runsOn(lines, start)) start--;
  return start;
}

/** Whether this line carries on from the one above it. */
function runsOn(lines: Shape[], at: number): boolean {
  const [above, line] = lines.slice(at - 1, at + 1) as [Shape, Shape];
  if (line.answer === '' || isPicture(line)) return !isTold(above);
  if (line.afterBlank || above.isHeading || isTold(above) || isAside(above) || isRound(above.text))
    return false;
  if (isPicture(above) || (above.asks && !line.asks)) return true;
  if (above.text.length < 3 || above.label || above.tag?.value) return false;
  if (endsSentence(above.text)) {
    // Below an answer it may be an explanation, so it is the question's only in a paragraph of their own.
    const earlier = lines.slice(Math.max(at - LONGEST_STEM, 0), at);
    const top = lastIndexWhere(earlier, ({ afterBlank }) => afterBlank);
    return top >= 0 && !earlier.slice(top).some(isTold);
  }
  const isTooLongForATitle = wordCount(above.text) > (wordCount(line.text) < 3 ? 2 : 5);
  return /^\p{Ll}/u.test(line.text) || /[,:，：、]$/.test(above.text) || isTooLongForATitle;
}

/** Lines with no options among them: the end of one question, and then any questions that have none. */
function addLines(items: Item[], lines: Shape[]): void {
  lines.forEach((line, at) => {
    const { stem, options, rest } = items.at(-1) as Item;
    const [opening, recent] = [stem[0]?.opening, rest.slice(-LONGEST_STEM)];
    const isWaiting = stem.length > 0 && options.length === 0 && !recent.some(isTold);
    const hasAsked = stem.some(({ text }) => /[?？؟]/.test(text));
    const isFree = !isTold(line) && !isAside(line) && !isPicture(line);
    const isTaggedAnswer =
      isWaiting && hasAsked && line.tag && !line.asks && !/[?？؟]/.test(stem[0]?.text.slice(0, -1) ?? '');
    const asks = isFree && !isTaggedAnswer && (line.asks || ASKS_WITHIN.test(line.text));
    const isJudged = endsSentence(line.text) && IS_VERDICT.test(lines[at + 1]?.text ?? '');
    const isAnswered =
      isFree &&
      (isJudged || (lines[at + 1]?.answer && !line.tag)) &&
      (!isWaiting || (line.afterBlank && !opening));

    const isFirstLine =
      opening?.text === '' && stem.length + rest.length === 1 && line.opening?.index === undefined;
    const endsStem = opening && asks && !line.opening && !hasAsked && !recent.some(({ tag }) => tag);
    if (isWaiting && isFree && (isFirstLine || endsStem)) stem.push(...rest.splice(-LONGEST_STEM), line);
    else if (line.opening || asks || isAnswered) {
      // The line below a question with no options may be its answer.
      const taken = line.opening ? 0 : recent.length - stemStart([...recent, line], isWaiting ? 1 : 0);
      checkEntryCount(
        items.push({ stem: [...rest.splice(rest.length - taken), line], options: [], rest: [] }),
      );
    } else rest.push(line);
  });
}

/** Its lines as one, though each of a list's statements keeps a line to itself. */
export function questionOf(stem: Shape[]): string {
  const [first, ...others] = stem[0]?.opening?.text === '' ? stem.slice(1) : stem;
  const breaks = (at: number): boolean =>
    others.slice(Math.max(at - 1, 0), at + 1).some((line) => line.label ?? line.bullet);
  const later = others.map(({ words }, at) => (breaks(at) ? '\n' : ' ') + words);
  const isMinus = first && /^[-–+] \d/.test(first.words);
  return [first?.opening?.text ?? (isMinus ? first.words : first?.text), ...later]
    .join('')
    .replaceAll('\t', ' ');
}
