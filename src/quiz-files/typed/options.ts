import { MAX_OPTIONS } from '../../../machines/shared/deck.ts';
import { isNumber, nameOf, positionOf, step } from './labels.ts';
import type { Label } from './labels.ts';
import { marksOn } from './marks.ts';
import type { Option } from './marks.ts';
import { alike } from './pick.ts';
import { endsSentence, isAside, isKeyHeading, isPicture, isTold } from './shapes.ts';
import type { Shape } from './shapes.ts';

/** A list of options, the lines among them that are part of none, and the line after its last. */
interface List {
  options: Option[];
  strays: Shape[];
  end: number;
}

/** Well past the limit, so that a list that is too long is still seen to be one. */
const LONGEST_LIST = 3 * MAX_OPTIONS;
const MOST_WRAPS = 3;
/** A line this long may have been wrapped anywhere. */
const WIDE = 40;

const isPlain = (line: Shape): boolean => !line.asks && !line.opening && !line.isHeading && !isTold(line);
const isSymbol = (words: string): boolean => /^[A-H\d]$/i.test(words);
const holds = (options: Option[], words = ''): boolean => options.some(({ text }) => alike(text, words));

/** The options that start on this line, if any do. */
export function listAt(lines: Shape[], start: number): List | undefined {
  const list = labelledAt(lines, start) ?? unlabelledAt(lines, start);
  // "a) Duck; b) Cow." is punctuated as one sentence.
  if (list?.options.slice(0, -1).every(({ text }) => /.[;,，；]$/.test(text.slice(-2))))
    for (const option of list.options) option.text = option.text.replace(/[;,.，；。]$/, '');
  return list;
}

/** A letter with no punctuation is a label too, if the next letter follows. */
function labelIn(line?: Shape): Label | undefined {
  const [, letter, text = ''] = /^(\p{L})\s(.+)/su.exec(line?.text ?? '') ?? [];
  return line?.label ?? (letter ? { name: nameOf(letter), style: '', text } : undefined);
}

function labelledAt(lines: Shape[], start: number): List | undefined {
  const first = labelIn(lines[start]);
  const position = first ? positionOf(first.name) : -1;
  // Some papers letter their second question's options from E or F. A list that starts at B has lost its A.
  if (!first || start === 0 || (position !== 0 && (position < 2 || isNumber(first.name)))) return undefined;
  // "A. A. Milne wrote what?" has an option A below it.
  if (lines[start]?.asks && lines[start + 1]?.label?.name === first.name) return undefined;
  const [options, strays]: [Option[], Shape[]] = [[], []];
  let [end, last] = [start, first];
  const wrap = (upTo: number): void => {
    const option = options.at(-1) as Option;
    for (const line of lines.slice(end, upTo)) {
      if (runsOn(option, line)) option.text += ` ${line.words}`;
      else strays.push(line);
    }
    end = upTo;
  };
  for (let at = start; at <= end + MOST_WRAPS && options.length < LONGEST_LIST; at++) {
    const [line, label] = [lines[at], labelIn(lines[at])];
    const isSlip = at === end && line && label && isMislabelled(options, last, label, line);
    if (line && label && (at === start || isSlip || follows(last, label, line, lines[at + 1]))) {
      wrap(at);
      options.push({ line, label: label.name, text: label.text });
      [end, last] = [at + 1, label];
    } else if (!line || line.afterBlank || line.label || !isPlain(line)) break;
  }
  if (options.length < (position === 0 ? 2 : 3)) return undefined;
  if (isNumber(first.name) && !areNumberedOptions(options, lines[start - 1], lines[end])) return undefined;
  if (endsLastOption(options, lines[end], lines[end + 1])) wrap(end + 1);
  return { options: options.sort((a, b) => step(b.label ?? '', a.label ?? '') || 0), strays, end };
}

function follows(last: Label, label: Label, line: Shape, next?: Shape): boolean {
  if (step(last.name, label.name) !== 1) return false;
  const nextStarts = positionOf(next?.label?.name ?? '') === 0;
  // The next question may have the next number, or begin "E. coli", but it has options of its own.
  if (isNumber(last.name))
    return label.style === last.style && !line.asks && !(nextStarts && (line.afterBlank || next?.opening));
  if (line.opening || (line.asks && nextStarts)) return false;
  return (
    label.style === last.style || (label.style !== '' && !(label.style === ':' && label.text.length < 2))
  );
}

/** A letter out of turn, unless it repeats an option, as an answer does. */
function isMislabelled(options: Option[], last: Label, label: Label, line: Shape): boolean {
  const isAlike = label.style === last.style && label.style !== '' && !line.opening && !line.afterBlank;
  const isAnswer = options.some(
    (each) => each.label === label.name && (!label.text || label.text.startsWith(each.text)),
  );
  return isAlike && !isAnswer && !line.asks && Math.abs(step(last.name, label.name)) <= 3;
}

function runsOn({ text }: Option, line: Shape): boolean {
  return (
    isPicture(line) ||
    !text ||
    (!endsSentence(text) && (text.length > WIDE || /^[\p{Ll}\p{Lo}]/u.test(line.text)))
  );
}

/** Below the last option a line may as well be an answer or the next question, so more must speak for it. */
function endsLastOption(options: Option[], line?: Shape, next?: Shape): boolean {
  if (!line || !isPlain(line) || line.afterBlank || line.label || line.tag) return false;
  const [first, last] = [options[0], options.at(-1)] as [Option, Option];
  if (isPicture(line)) return /\p{Co}/u.test(first.text) && !/\p{Co}/u.test(last.text);
  const isRest = /^\p{Ll}{2}/u.test(line.text) || (last.text.length > WIDE && next?.answer !== undefined);
  return (
    isRest && runsOn(last, line) && !holds(options, line.text) && (!next || next.afterBlank || !isPlain(next))
  );
}

/** Questions and keys are numbered too, so these need a question above them, or an answer that is theirs. */
function areNumberedOptions(options: Option[], above?: Shape, below?: Shape): boolean {
  if (!above || isKeyHeading(above) || options.some(({ text }) => /[?？؟]/.test(text))) return false;
  const style = options[0]?.line.label?.style;
  if (above.asks || style === '○' || (above.opening && above.label?.style !== style)) return true;
  const isAnswered =
    below?.answer !== undefined && (/^[\p{N}(]/u.test(below.answer) || holds(options, below.answer));
  const areStatements =
    /[:：]$/.test(above.text) && (below?.asks || below?.label?.name === 'a') && !below.opening;
  return isAnswered || areStatements || marksOn(options).right.length === 1;
}

/** Bullets below a question are a list. Bare lines must be several, or have an answer among them. */
function unlabelledAt(lines: Shape[], start: number): List | undefined {
  const [first, second, picture] = [lines[start], lines[start + 1], lines[start - 1]];
  const above = picture && isPicture(picture) ? lines[start - 2] : picture;
  if (first && second && isPicture(first) && !isPicture(second)) return undefined;
  if (!above || !first || (isTold(above) && !(first.bullet && above.answer === ''))) return undefined;
  const isAsked = above.asks || Boolean(above.opening?.text);
  if (!isAsked && !(first.bullet ? !above.bullet : above.afterBlank && !first.afterBlank)) return undefined;
  const options: Option[] = [];
  let end = start;
  for (let line: Shape | undefined = first; line && options.length < LONGEST_LIST; line = lines[++end]) {
    if (labelledAt(lines, end)) return undefined;
    const isPointer =
      options.length > 1 && isSymbol(line.text) && options.every(({ text }) => /\p{L}./u.test(text));
    const isAnswer = isPointer || holds(options, line.tag?.value) || holds(options, line.text);
    const isApart = first.bullet ? !line.bullet : end > start && line.afterBlank;
    if (!isPlain(line) || isAside(line) || isAnswer || isApart || /[?？؟]/.test(line.text)) break;
    options.push({ line, text: line.text });
  }
  // Letters that did not make a list must not be counted afresh.
  const names = options.map(({ line }) => line.label?.name ?? '');
  if (options.length < 2 || names.some((name, at) => step(name, names[at + 1] ?? '') === 1)) return undefined;
  const below = lines[end];
  const value = below?.answer ?? below?.tag?.value ?? below?.text ?? '';
  const isAnswered = holds(options, value) || (above.asks && isSymbol(value));
  const isList = first.bullet ? isAsked || below?.answer : above.asks && options.length > 2;
  const hasTags = options.some(({ line }) => line.tag);
  const { right, isStressed } = marksOn(options);
  // One plain line and one bold may be an answer and a heading.
  const isMarked = right.length > 0 && (first.bullet || (isAsked && (!isStressed || options.length > 2)));
  return isAnswered || isMarked || (isList && !hasTags) ? { options, strays: [], end } : undefined;
}
