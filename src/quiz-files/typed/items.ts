import { checkEntryCount } from '../draft.ts';
import { lastIndexWhere } from '../lists.ts';
import { listBelow } from './options.ts';
import type { Option } from './resolve.ts';
import { endsSentence, isPicture, isRound, isSolution, QUESTION_MARK, wordCount } from './shapes.ts';
import type { Shape } from './shapes.ts';
import { pattern, VERDICT } from './words.ts';

/** A question, and everything that follows it up to the next. */
export interface Item {
  stem: Shape[];
  options: Option[];
  rest: Shape[];
}

/** No question runs over more lines, and no answer is looked for further below one. */
export const REACH = 30;
const IS_VERDICT = pattern(`^${VERDICT}(?:[.!]?$|[.,!] | [-–—(])`);
/** A question, and whatever follows its last question mark. */
export const ASKS_WITHIN = pattern(`^(.*${QUESTION_MARK})(?:\\s|(?=[^\\p{ASCII}"”»」]))(.+)`);

const hasAsked = ({ text, asks }: Shape): boolean => asks || ASKS_WITHIN.test(text);

/** The first item has no question: it holds whatever stands above the others. */
export function itemsOf(lines: Shape[]): Item[] {
  let item: Item = { stem: [], options: [], rest: [] };
  const items = [item];
  for (let at = 0; at < lines.length;) {
    const [line, list] = [lines[at] as Shape, listBelow(lines, at)];
    const below = list ? 'options' : isAnswerTo(line, lines[at + 1]) ? 'answer' : undefined;
    const role = roleOf(line, below, item);
    if (role === 'rest') item.rest.push(line);
    else if (role === 'stem') item.stem.push(...item.rest.splice(0), line);
    else {
      // The line below a question with no options may be its answer.
      const taken = line.opening ? 0 : linesAbove(item.rest.slice(isWaiting(item) ? 1 : -REACH), line);
      item = { stem: [...item.rest.splice(item.rest.length - taken), line], options: [], rest: [] };
      checkEntryCount(items.push(item));
    }
    if (list) {
      item.stem.push(...lines.slice(at + 1, list.start));
      item.options = list.options;
    }
    at = list?.end ?? at + 1;
  }
  return items;
}

/** Whether a line ends a new question, is more of the last one, or merely follows it. */
function roleOf(line: Shape, below: 'options' | 'answer' | undefined, last: Item): 'new' | 'stem' | 'rest' {
  const isRemark = isSolution(line) || line.isAside;
  if (!isWaiting(last))
    return line.opening || below === 'options' || (!isRemark && (hasAsked(line) || below)) ? 'new' : 'rest';
  const { stem, rest } = last;
  const opening = stem[0]?.opening;
  if (isRemark) return 'rest';
  // "Question 3" may stand above its words, and even above "Q: …".
  if (opening?.text === '' && stem.length + rest.length === 1 && !line.opening?.index) return 'stem';
  if (line.opening) return 'new';
  if (isPicture(line.text) && rest.length === 0) return 'stem';
  const asksAgain = line.asks && stem.some(hasAsked) && (!opening || rest.length > 0);
  if (below === 'options') return !asksAgain && (opening || (!rest[0] && !line.afterBlank)) ? 'stem' : 'new';
  if (!hasAsked(line) && !below) return 'rest';
  if (!stem.some(hasAsked) && !rest.some(({ tag }) => tag)) return 'stem';
  return hasAsked(line) || (line.afterBlank && !opening) ? 'new' : 'rest';
}

/** Its question has no options and no answer yet. */
function isWaiting({ stem, options, rest }: Item): boolean {
  return (
    stem.length > 0 && options.length === 0 && stem.length + rest.length < REACH && !rest.some(isSolution)
  );
}

function isAnswerTo(line: Shape, next?: Shape): boolean {
  return next?.answer ? !line.tag : endsSentence(line.text) && IS_VERDICT.test(next?.text ?? '');
}

/** How many of the lines above a question's last line are part of it. */
function linesAbove(lines: Shape[], last: Shape): number {
  const paragraph = lastIndexWhere(lines, ({ afterBlank }) => afterBlank);
  const stop = lastIndexWhere(lines, (above, at) => {
    const below = lines[at + 1] ?? last;
    if (isSolution(above) || above.isHeading || above.isAside || isRound(above.text)) return true;
    if (isPicture(below.text)) return false;
    if (below.afterBlank || above.label || above.tag?.text) return true;
    // Below an answer a sentence may be an explanation, so it is the question's only in a paragraph of their own.
    if (endsSentence(above.text)) return paragraph < 0 || lines.slice(paragraph).some(isSolution);
    const isTooLongForATitle = wordCount(above.text) > (wordCount(below.text) < 3 ? 2 : 5);
    const runsOn = isTooLongForATitle || /^\p{Ll}/u.test(below.text) || /[,:，：、]$/.test(above.text);
    return !isPicture(above.text) && (above.text.length < 3 || !runsOn);
  });
  return lines.length - 1 - stop;
}

/** Its lines as one, though each of a list's statements keeps a line to itself. */
export function questionOf(stem: Shape[]): string {
  const [first, ...others] = stem[0]?.opening?.text === '' ? stem.slice(1) : stem;
  const isListed = (line?: Shape): unknown => line?.label ?? line?.bullet;
  const later = others.map(
    (line, at) => (isListed(line) || isListed(others[at - 1]) ? '\n' : ' ') + line.words,
  );
  const isMinus = first && /^[-–+] \d/.test(first.words);
  return [first?.opening?.text ?? (isMinus ? first.words : first?.text), ...later]
    .join('')
    .replaceAll('\t', ' ');
}
