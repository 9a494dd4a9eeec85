import { MAX_OPTIONS } from '../../../machines/shared/deck.ts';
import { groupBy } from '../../lib/group-by.ts';
import { checkEntryCount } from '../draft.ts';
import { LONGEST_TEXT } from '../limits.ts';
import { share } from '../lists.ts';
import { keyEntriesIn } from './key-line.ts';
import { isNumeral, LABEL, parseLabel, positionOf, step, type Label } from './labels.ts';
import {
  BULLET,
  endsSentence,
  isKeyHeading,
  isRound,
  isSolution,
  asksTrueOrFalse,
  QUESTION_MARK,
  shapeOf,
} from './shapes.ts';
import type { Shape, TypedLine } from './shapes.ts';
import { EXPLANATION, pattern, SAYS_ANSWER } from './words.ts';

const LABELS = pattern(`(^|[\\s?？:：,;，；。）】])(?:${BULLET}\\s?)?(?=${LABEL})|(?=[②-⑧])`, 'g');
const TAIL = `[(（【[]?(?:${SAYS_ANSWER}|${EXPLANATION}) ?[:：】].`;
const AFTER_SENTENCE = pattern(`^.{2,}?(?:${QUESTION_MARK}|[.。!)）\\t–—])\\s?(?=${TAIL})`);
/** It passes over the "answer:" in "Correct answer:". */
const AFTER_VALUE = pattern(`^(?:${TAIL}|(?!${TAIL}).).*?[\\s.。．、)）](?=${TAIL})`);
const OPEN_TRIVIA_QA = /^(?:#Q\b|\^)/i;
const BARE_NUMBER = /^\d+(?=\s\p{Lu})/u;
const MOST_LABELS = 30;

/** Gives each question, option and answer a line of its own, wherever its author broke the lines. */
export function splitLines(typed: TypedLine[]): Shape[] {
  const lines = rejoined(withDots(typed.filter(({ words }) => !asksTrueOrFalse(words))));
  let [isInKey, count] = [false, 0];
  const parts = lines.flatMap((line, at) => {
    isInKey = (at > 0 && isKeyHeading(line)) || (isInKey && !line.asks);
    if (line.words.length > LONGEST_TEXT || OPEN_TRIVIA_QA.test(line.words)) return line;
    const entries = keyEntriesIn(line.text, isInKey);
    const pieces =
      entries ?? (isSolution(line) ? [line.text] : optionsIn(line, lines[at - 1], lines[at + 1]));
    const end = pieces.length > 1 || isInKey || line.answer ? AFTER_VALUE : AFTER_SENTENCE;
    const split = pieces.flatMap((words) => withTailsApart(words, end));
    checkEntryCount((count += split.length) / MAX_OPTIONS);
    if (!entries && split.length === 1) return line;
    return split.map((words, nth) => shapeOf({ ...line, afterBlank: line.afterBlank && nth === 0 }, words));
  });
  learnTags(parts);
  return parts;
}

/** A number with no punctuation may be a part of its question, unless the questions count 1, 2. */
function withDots(lines: TypedLine[]): Shape[] {
  const [first, second] = lines.filter(({ words }) => BARE_NUMBER.test(words) && words.endsWith('?'));
  const isCounted = parseInt(first?.words ?? '') === 1 && parseInt(second?.words ?? '') === 2;
  return lines.map((line) => shapeOf(line, isCounted ? line.words.replace(BARE_NUMBER, '$&.') : line.words));
}

function rejoined(lines: Shape[]): Shape[] {
  const whole: Shape[] = [];
  lines.forEach((line, at) => {
    const last = whole.at(-1);
    const start = last && firstHalf(last, line, whole.at(-2), lines[at + 1], lines[at - 3]);
    if (start) whole[whole.length - 1] = shapeOf(last, `${start} ${line.words}`);
    else whole.push(line);
  });
  return whole;
}

/** What a line says if the next is the rest of it, as where a web page puts "A" or "Answer:" above its text. */
function firstHalf(
  first: Shape,
  second: Shape,
  above?: Shape,
  below?: Shape,
  earlier?: Shape,
): string | undefined {
  if (OPEN_TRIVIA_QA.test(second.words) || first.words.length > LONGEST_TEXT) return undefined;
  // OpenTriviaQA's questions run on up to the ^, and its answers up to option A.
  if (OPEN_TRIVIA_QA.test(first.words) && [first, above].some((line) => line?.words.startsWith('#'))) {
    const isOptionA = /^A\b/.test(second.words) && (first.answer ?? /^B\b/.test(below?.words ?? ''));
    return isOptionA ? undefined : first.words;
  }
  if (second.asks || second.opening || isSolution(second)) return undefined;

  const [previous, letter, next] = [earlier, first, below].map((line) =>
    /^([A-H])[.)]?$/i.exec(line?.text ?? '')?.[1]?.toLowerCase(),
  );
  const isInTurn = letter && (step(letter, next) === 1 || step(previous, letter) === 1);
  if (isInTurn && !second.label && !second.text.includes('?')) return `${letter})`;
  if (first.answer !== '' || /s:?$|key/i.test(first.text) || isRound(second.text)) return undefined;
  const isList =
    next ?? keyEntriesIn(second.text, true) ?? step(second.label?.name, below?.label?.name) === 1;
  return isList ? undefined : first.words.replace(/[:：]?$/, ':');
}

/** The labels along a line, each with the place where its option would start. */
function labelsIn({ words, bullet }: Shape): (Label & { start: number; isApart: boolean })[] {
  const found = words.slice(2).search(LABELS) < 0 ? [] : [...words.matchAll(LABELS)].slice(0, MOST_LABELS);
  return found.flatMap(({ index, 0: lead, 1: gap = '' }) => {
    // In "b) Cow ✓ c) Hen" the tick is the cow's, unless the line's options start with such signs.
    const isTrailing = index > 0 && gap !== '\t' && /\s$/.test(lead) && !/[^-•\s]/.test(bullet);
    const label = parseLabel(words.slice(index + lead.length));
    const start = index + (isTrailing ? lead : gap).length;
    return label?.text ? { ...label, start, isApart: lead.includes('\t') } : [];
  });
}

/** Cuts a line where labels follow each other along it, from its own label or from a first one. */
function optionsIn(line: Shape, above?: Shape, below?: Shape): string[] {
  const [{ words, label: own }, labels] = [line, labelsIn(line)];
  const isOption = own && !isNumeral(own.name);
  const firsts = labels.filter(({ start, name }) => start === 0 || (!isOption && positionOf(name) === 0));
  for (const first of firsts) {
    let last = first;
    const starts = [first.start];
    for (const label of labels.filter(({ style }) => style === first.style)) {
      // Options in two columns may run down the page: "a) c)" above "b) d)".
      const steps = label.isApart ? [1, 2, 3] : [1];
      if (steps.includes(step(last.name, label.name))) starts.push((last = label).start);
    }
    // "D. Robert E. Lee" is one option among others on their own lines.
    const isListed =
      isOption && [step(above?.label?.name, own.name), step(own.name, below?.label?.name)].includes(1);
    const isAboveList = !below?.opening && positionOf(below?.label?.name) === 0;
    // "1. Add 1 and 2. What is it?" is one question.
    const isSentence =
      isNumeral(first.name) && first.style === '.' && starts.length < 3 && endsSentence(words);
    const isList = starts.length > 1 && (last.isApart || !(isListed || isAboveList || isSentence));
    if (isList) return [0, ...starts].flatMap((start, at) => words.slice(start, starts[at]).trim() || []);
  }
  return [words];
}

/** Cuts off an answer, and then an explanation, that follow on the same line. */
function withTailsApart(words: string, end: RegExp, tails = 2): string[] {
  const head = tails > 0 && /[:：】]/.test(words) && end.exec(words)?.[0];
  return head ? [head.trim(), ...withTailsApart(words.slice(head.length), AFTER_VALUE, tails - 1)] : [words];
}

/** In any language, a word that keeps heading questions means "question", and another may mean "answer". */
function learnTags(lines: Shape[]): void {
  const tagged = lines.filter((line) => line.tag && !isSolution(line) && !line.isAside);
  const uses = groupBy(tagged, ({ tag }) => tag?.word ?? '');
  const asking = new Set(lines.filter((line, at) => line.asks || lines[at + 1]?.label?.name === 'a'));
  for (const [word, headed] of [...uses].filter(([, { length }]) => length > 1)) {
    const meansQuestion = /^(?![a-e]$)\S+$/.test(word) && share(headed, (line) => asking.has(line)) > 0.5;
    for (const line of headed) {
      if (meansQuestion) line.opening ??= line.tag;
      else line.mayAnswer = true;
    }
  }
}
