import { MAX_OPTIONS } from '../../../machines/shared/deck.ts';
import { hasQuestionMark } from '../lines.ts';
import { isNumeral, nameOf, positionOf, step, type Label } from './labels.ts';
import { cuesOn } from './ticks.ts';
import { indexOfText, resolve, type Option } from './resolve.ts';
import { endsSentence, isKeyHeading, isPicture, isSolution, type Shape } from './shapes.ts';

/** Options, with their first line and the line after their last. */
export interface List {
  options: Option[];
  start: number;
  end: number;
}

/** Well past the limit, so that a list that is too long is still seen to be one. */
const LONGEST_LIST = 3 * MAX_OPTIONS;
/** A line this long may have been wrapped anywhere. */
const WIDE = 40;

const isPlain = (line: Shape): boolean => !line.asks && !line.opening && !line.isHeading && !isSolution(line);
const isFirst = (line?: Shape): boolean => positionOf(line?.label?.name) === 0;
const isSymbol = (words = ''): boolean => /^\(?[A-H\p{N}]\)?$/iu.test(words);
const valueOf = (line?: Shape): string => line?.answer ?? line?.tag?.text ?? line?.text ?? '';
const isAmong = (options: Option[], line?: Shape): boolean => indexOfText(valueOf(line), options) >= 0;

/** The options of the question that is on this line, if it has any. */
export function listBelow(lines: Shape[], at: number): List | undefined {
  const [question, list] = [lines[at] as Shape, labelledAt(lines, at + 1)];
  if (!list) return unlabelledAt(lines, at + 1);
  const name = list.options[0]?.label?.name;
  // "I. … II. …" above "A. I only" are part of the question, as is a line between them that asks.
  if ((name === '1' || name === 'i') && (question.opening || /[:：]$/.test(question.text) || name === 'i')) {
    const isAskedLater = !question.asks && lines[list.end]?.asks && !lines[list.end]?.opening;
    const lettered = labelledAt(lines, list.end + (isAskedLater ? 1 : 0));
    if (lettered?.options[0]?.label?.name === 'a') return lettered;
  }
  return !isNumeral(name) || areNumberedOptions(list, lines) ? list : undefined;
}

/** A letter with no punctuation is a label too, if the next letter follows. */
function labelIn({ label, text }: Shape): Label | undefined {
  if (label || !/^\p{L}\s/u.test(text)) return label;
  return { name: nameOf(text.charAt(0)), style: '', text: text.slice(2) };
}

function labelledAt(lines: Shape[], start: number): List | undefined {
  const options: Option[] = [];
  let end = start;
  for (; end < start + 2 * LONGEST_LIST; end++) {
    const [option, last] = [nextOption(options, lines, end), options.at(-1)];
    if (option) options.push(option);
    else if (last && isWrapped(options, lines, end)) last.text += ` ${lines[end]?.words}`;
    else break;
  }
  if (options.length < 2) return undefined;
  // "a) Duck; b) Cow." is punctuated as one sentence.
  if (options.slice(0, -1).every(({ text }) => /.[;,，；]$/.test(text.slice(-2))))
    for (const option of options) option.text = option.text.replace(/[;,.，；。]$/, '');
  return { options: options.sort((a, b) => step(b.label?.name, a.label?.name)), start, end };
}

function nextOption(options: Option[], lines: Shape[], at: number): Option | undefined {
  const [line, next, last] = [lines[at], lines[at + 1], options.at(-1)?.label];
  const label = line && labelIn(line);
  // A question may have the next number, or begin "E. coli", but it has options of its own.
  if (!label || (line.asks && isFirst(next))) return undefined;
  const option = { line, label, text: label.text };
  if (!last) return positionOf(label.name) === 0 ? option : undefined;
  const [distance, isAlike] = [step(last.name, label.name), label.style === last.style];
  if (line.opening) {
    const isQuestion =
      line.asks || !isNumeral(label.name) || (isFirst(next) && (line.afterBlank || next?.opening));
    return distance === 1 && isAlike && !isQuestion ? option : undefined;
  }
  if (distance === 1) return isAlike || line.label ? option : undefined;
  // A letter out of turn is a slip, unless it repeats an option, as an answer does.
  const repeats = options.some((each) => each.label?.name === label.name && label.text.startsWith(each.text));
  const isSlip = isAlike && line.label?.text && isPlain(line) && !line.afterBlank && Math.abs(distance) <= 3;
  return isSlip && !repeats ? option : undefined;
}

/** A line below an option may be its end, an answer or the next question, so two signs must speak for the first. */
function isWrapped(options: Option[], lines: Shape[], at: number): boolean {
  const [line, first = '', last = ''] = [lines[at], options[0]?.text, options.at(-1)?.text];
  if (!line || !isPlain(line) || line.afterBlank || line.label || line.tag || isFirst(lines[at + 1]))
    return false;
  const isInList = nextOption(options, lines, at + 1) !== undefined;
  if (isPicture(line.text)) return isInList || (/\p{Co}/u.test(first) && !/\p{Co}/u.test(last));
  const signs = [isInList, last.length > WIDE, /^[\p{Ll}\p{Lo}]{2}/u.test(line.text)];
  return signs.filter(Boolean).length > 1 && !endsSentence(last) && !isAmong(options, line);
}

/** Questions and keys are numbered too, so these need a question above them, or an answer that is theirs. */
function areNumberedOptions({ options, start, end }: List, lines: Shape[]): boolean {
  const [earlier, above, below] = [lines[start - 2], lines[start - 1] as Shape, lines[end]];
  if (isKeyHeading(above) || options.some(({ text }) => hasQuestionMark(text))) return false;
  const opener = earlier?.opening?.text === '' ? earlier : above;
  if (opener.opening && opener.label?.style !== options[0]?.label?.style) return true;
  // Below a row of questions, it is their key.
  if (above.asks && !(earlier?.asks && earlier.opening)) return true;
  const isAnswered =
    below && !below.opening && !below.isAside && resolve(valueOf(below), options)?.meant.length;
  return Boolean(isAnswered) || cuesOn(options).right.length === 1;
}

/** Bullets below a question are a list. Bare lines must be several, or have an answer among them. */
function unlabelledAt(lines: Shape[], start: number): List | undefined {
  const [first, above] = [lines[start], lines[start - (isPicture(lines[start - 1]?.text) ? 2 : 1)]];
  const isItsPicture = isPicture(first?.text) && !isPicture(lines[start + 1]?.text);
  if (!first || !above || isSolution(above) || isItsPicture) return undefined;
  const isAsked = above.asks || Boolean(above.opening?.text) || lines[start - 2]?.opening?.text === '';
  const standsBelow = first.bullet ? !above.bullet : above.afterBlank && !first.afterBlank;
  if (!isAsked && !standsBelow) return undefined;

  const options: Option[] = [];
  for (const line of lines.slice(start, start + LONGEST_LIST)) {
    // Letters that did not make a list must not be counted afresh.
    if (step(line.label?.name, lines[start + options.length + 1]?.label?.name) === 1) return undefined;
    const pointsToOne =
      isSymbol(line.text) && options[1] && options.every(({ text }) => /\p{L}./u.test(text));
    const isApart = first.bullet ? !line.bullet : line !== first && line.afterBlank;
    if (!isPlain(line) || line.isAside || hasQuestionMark(line.text)) break;
    if (isApart || pointsToOne || isAmong(options, line)) break;
    options.push({ line, text: line.text });
  }
  if (options.length < 2) return undefined;
  const list = { options, start, end: start + options.length };
  const [below, { right, isEmphasised }] = [lines[list.end], cuesOn(options)];
  if (isAmong(options, below) || (above.asks && isSymbol(valueOf(below)))) return list;
  // One plain line and one bold may be an answer and a heading.
  if (right.length > 0 && (first.bullet || (isAsked && (!isEmphasised || options[2])))) return list;
  const isList = first.bullet ? isAsked || below?.answer : above.asks && options[2];
  return isList && !options.some(({ line }) => line.tag) ? list : undefined;
}
