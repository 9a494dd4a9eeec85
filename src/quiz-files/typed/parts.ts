import { LONGEST_TEXT } from '../limits.ts';
import { keyEntriesIn } from './key-line.ts';
import { isNumber, LABEL, labelOf, nameOf, positionOf, step } from './labels.ts';
import type { Label } from './labels.ts';
import { ANSWER_WORDS, BULLET, isKeyHeading, isRound, isTold, QUESTION_MARK, shaperFor } from './shapes.ts';
import type { Shape, TypedLine } from './shapes.ts';
import { ANSWER, EXPLANATION, OPTIONS, pattern } from './words.ts';

const LABELS = pattern(`(^|[\\s?？:：,;，；。）】])(?:${BULLET}\\s?)?(?=${LABEL})|(?=[②-⑧])`, 'g');
const TAILS = pattern(
  `(?:${QUESTION_MARK}|[.。!)）\\t–—]|( ))\\s?(?=[(（【[]?(?:${ANSWER_WORDS}|${EXPLANATION}) ?[:：】].)`,
  'g',
);
const OPTIONS_HEADING = pattern(`^【?${OPTIONS} ?(?:[:：】]\\s?|$)`);
const NAMED_LABEL = pattern(
  `^(?:(\\p{L}{3,12}) (\\p{L})|(a|option|choice|${ANSWER}) ?(\\d{1,4})) ?[.):]\\s(.+)`,
);
const OPEN_TRIVIA_QA = /^(?:#Q\b|\^)/i;
const MOST_PARTS = 30;

const cut = (words: string, starts: number[]): string[] =>
  [0, ...starts].map((start, at) => words.slice(start, starts[at]).trim()).filter(Boolean);

/** Gives each question, option and answer a line of its own, wherever its author broke the lines. */
export function partsOf(typed: TypedLine[]): Shape[] {
  const shape = shaperFor(typed);
  const lines = withPlainLabels(unwrapped(typed)).map(shape);
  const parts: Shape[] = [];
  let [isInKey, wasSplit] = [false, false];
  for (let at = 0; at < lines.length; at++) {
    let line = lines[at] as Shape;
    const whole = withOtherHalf(lines, at);
    if (whole) line = shape({ ...line, stresses: lines[++at]?.stresses, words: whole });
    isInKey = isKeyHeading(line) || (isInKey && !line.asks);

    const mayPart = line.words.length < LONGEST_TEXT && !OPEN_TRIVIA_QA.test(line.words);
    const entries = mayPart ? keyEntriesIn(line.text, isInKey) : undefined;
    const pieces: string[] =
      entries ?? (mayPart ? cut(line.words, optionStarts(line, lines[at + 1], wasSplit)) : []);
    wasSplit = pieces.length > 1;
    const split = pieces.flatMap((piece) =>
      cut(piece, tailStarts(piece, wasSplit || isInKey, line.answer !== undefined)),
    );
    if (!entries && split.length < 2) parts.push(line);
    else
      parts.push(
        ...split.map((words, nth) => shape({ ...line, words, afterBlank: line.afterBlank && !nth })),
      );
  }
  return parts;
}

/** In OpenTriviaQA's layout, a question runs on up to its ^, and its answer up to option A. */
function unwrapped(lines: TypedLine[]): TypedLine[] {
  if (!lines.some(({ words }) => /^#Q\b/i.test(words))) return lines;
  const whole: TypedLine[] = [];
  lines.forEach((line, at) => {
    const last = whole.at(-1);
    const isList = /^A\b/.test(line.words) && /^B\b/.test(lines[at + 1]?.words ?? '');
    const isOpen = last && last.words.length < LONGEST_TEXT && OPEN_TRIVIA_QA.test(last.words);
    const ends =
      isList || OPEN_TRIVIA_QA.test(line.words) || (last?.words.startsWith('^') && /^A\b/.test(line.words));
    if (isOpen && !ends) last.words += ` ${line.words}`;
    else whole.push({ ...line });
  });
  return whole;
}

/** "Option A: Duck" above "Option B: Cow" is labelled A, and "Options:" says nothing. */
function withPlainLabels(lines: TypedLine[]): TypedLine[] {
  const named = lines.map(({ words }) => NAMED_LABEL.exec(words)?.slice(1).filter(Boolean) ?? []);
  return lines.flatMap((line, at) => {
    const [word, name = '', text] = named[at] ?? [];
    const isInOrder = [-1, 1].some((way) => {
      const [other, label = ''] = named[at + way] ?? [];
      return word && other === word && step(nameOf(name), nameOf(label)) === way;
    });
    const words = isInOrder ? `${name}) ${text}` : line.words.replace(OPTIONS_HEADING, '');
    return words === line.words ? line : words ? { ...line, words } : [];
  });
}

/** Web pages put "A" or "Answer:" on one line, and what it stands for on the next. */
function withOtherHalf(lines: Shape[], at: number): string | undefined {
  const [above, line, next, below] = [lines[at - 2], lines[at], lines[at + 1], lines[at + 2]];
  if (!line || !next || next.asks || next.opening || isTold(next)) return undefined;
  if (line.answer === '') {
    const isKey = /s:?$|key/i.test(line.text) || isRound(next.text) || keyEntriesIn(next.text, true);
    const isList = below?.text.length === 1 || step(next.label?.name ?? '', below?.label?.name ?? '') === 1;
    return isKey || isList ? undefined : `${line.words.replace(/[:：]$/, '')}: ${next.words}`;
  }
  const [from = '', letter = '', to = ''] = [above, line, below].map((each) =>
    /^([a-h])[.)]?$/i.exec(each?.text ?? '')?.[1]?.toLowerCase(),
  );
  const isInOrder = letter && (step(from, letter) === 1 || step(letter, to) === 1);
  return isInOrder && !/^[a-h][.)]/i.test(next.text) ? `${line.bullet}${letter}) ${next.words}` : undefined;
}

/** Where an answer or an explanation follows on the same line. After a question, a sentence must have ended. */
function tailStarts(words: string, isOption: boolean, isAnswer: boolean): number[] {
  const starts: number[] = [];
  for (const { index, 0: gap, 1: space } of words.search(TAILS) < 0 ? [] : words.matchAll(TAILS)) {
    const isInTail = isAnswer || starts.length > 0;
    // "Correct answer:" has an "answer:" of its own.
    const isNew = isInTail
      ? /[:：】]/.test(words.slice(starts.at(-1), index))
      : index > 2 && (isOption || !space);
    if (isNew && starts.push(index + gap.length) > MOST_PARTS) break;
  }
  return starts;
}

/** Where labels follow each other along a line. */
function optionStarts(line: Shape, next: Shape | undefined, wasSplit: boolean): number[] {
  if (isTold(line) || line.words.slice(2).search(LABELS) < 0) return [];
  const found: (Label & { start: number; isApart: boolean })[] = [];
  for (const { index, 0: lead, 1: before = '' } of line.words.matchAll(LABELS)) {
    const label = labelOf(line.words.slice(index + lead.length));
    if (label?.text) found.push({ ...label, start: index + before.length, isApart: before === '\t' });
    if (found.length > MOST_PARTS) break;
  }
  const below = next?.opening ? undefined : next?.label;
  const isOption = line.label && !isNumber(line.label.name);
  for (const first of found.filter(
    ({ start, name }) => start === 0 || (!isOption && positionOf(name) === 0),
  )) {
    const chain = [first];
    let last = first;
    for (const label of found) {
      // Options in two columns may run down the page: "a) c)" above "b) d)".
      const follows = step(last.name, label.name) === 1 || (label.isApart && step(last.name, label.name) > 1);
      const hasRoom = label.start > last.start + (first.style === '○' ? 1 : 3);
      if (follows && hasRoom && label.style === first.style) chain.push((last = label));
    }
    const leads = first.start === 0;
    const goesOn = below?.style === first.style && step(last.name, below.name) === 1;
    const isListedBelow = below && positionOf(below.name) <= (leads ? positionOf(first.name) + 1 : 0);
    // "D. Robert E. Lee" is one option, and "1. Add 1 and 2. What is it?" one question.
    const isPlain =
      /[)○、]/.test(first.style) || first.name === 'a' || chain.length > 2 || goesOn || (leads && wasSplit);
    const isSure = (chain.length > 1 && last.isApart) || (isPlain && !isListedBelow);
    if (isSure && (chain.length > 1 || (goesOn && !leads))) return chain.map(({ start }) => start);
  }
  return [];
}
