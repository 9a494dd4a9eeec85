import type { Line } from '../lines.ts';
import { isNumeral, LETTER, nameOf, parseLabel, type Label } from './labels.ts';
import { ASIDE, EXPLANATION, pattern, POINTS, QUESTION, SAYS_ANSWER, VERDICT } from './words.ts';

export interface TypedLine extends Line {
  isHeading?: boolean;
  /** Its stretches of bold, underlined or highlighted text. */
  emphases?: { style: string; words: string }[];
}

/** What a line looks like by itself. Its neighbours decide what it is. */
export interface Shape extends TypedLine {
  /** The bullets, boxes and ticks that it starts with, and all that follows them. */
  bullet: string;
  text: string;
  label?: Label;
  /** It starts as a question does, with "3." or "Q:". */
  opening?: { index?: string; text: string };
  /** It has the form "Word: value" or "Word 3: value". */
  tag?: { word: string; index?: string; text: string };
  /** Its tag is one that the file repeats, and that has no known meaning. */
  mayAnswer?: boolean;
  /** It gives a hint or the points. */
  isAside: boolean;
  /** What follows a word for "answer", or for "explanation". */
  answer?: string;
  explanation?: string;
  /** It ends in a question mark. */
  asks: boolean;
}

const SIGNS = '[•·◦▪▫■□●○◯◉⦿‣➢➤►→➡☐☑☒✓✔✅❌✗✘🔹🔸👉💡]\\ufe0f?|\\[[ x*✓]?\\]|\\([ *]\\)|[-=]>';
export const BULLET = `(?:${SIGNS}|(?:[-–*+>=~]|\\(x\\))(?=\\s)|[*+=](?=\\(?[\\p{L}\\d][.)]))`;
/** Greek asks with a semicolon. */
export const QUESTION_MARK = '(?:[?？؟]|\\p{sc=Greek}[;\\u037e])[?!"”»」]{0,3}';
const NUMBERED =
  '(?:[#№]|n[o°º]\\.?)? ?(\\p{Nd}{1,5})(?: of \\d+)?[题題問]?(?: ?[.):：、】\\]–—-]{1,2}|\\s|$)';
const BEFORE_ANSWER = [
  '(?: ?\\p{Nd}{1,5})?\\.?\\s?(?:[:：]-?|[=-]>|[=→】\\]]|[-–—](?!\\d))[:：]?',
  '(?: is| es| est| ist| é| è| adalah)(?: ?:| )|[は是为은][:：]?',
  `\\.|\\s?(?=\\(?(?:${LETTER}|\\p{N})(?:[.)]|$))|$`,
].join('|');

const BULLETS = pattern(`^(?:${BULLET}\\s?){1,3}(?=\\S)`);
const ASKS = pattern(`${QUESTION_MARK}[\\s)\\p{So}\\p{Co}\\ufe0f]{0,6}$`);
const OPENS = pattern(
  `^(?:#q(?:\\s|$)|\\?\\s(?=\\p{L})|[【[]?${QUESTION}\\.? ?(?:${NUMBERED}|[.):：】\\]]))\\s?(.*)`,
);
const TAGGED =
  /^[【[]?(\p{L}[\p{L}\p{M}'’. ]{0,30}?) ?(?:(\p{Nd}{1,5})[.)](?= )|(\p{Nd}{1,5})? ?(?:[】\]][:：]?|[:：=→]|[-–—](?= )))\s?(.*)/su;
const ANSWERS = pattern(`^(?:\\^|[(（【[]?${SAYS_ANSWER}(?:${BEFORE_ANSWER}))\\s?(.*)`);
const EXPLAINS = pattern(`^[(【[]?${EXPLANATION} ?(?:[:：】\\]]|[-–—] )\\s?(.*)`);
const KEY_HEADING = pattern(
  `^\\P{L}{0,4}(?:les |\\p{L}+ \\d+[:\\s–-]*)?${SAYS_ANSWER}(?!\\p{Ll}| (?:the|all|each|these)\\b)|\\sanswers:?$|\\| ${SAYS_ANSWER} \\|`,
);
const ASIDES = pattern(`^[【[]?${ASIDE} ?\\d*(?:[:：=】\\]]| [–—-] )|^${POINTS}$`);
const TRUE_OR_FALSE = pattern(`^\\(?${VERDICT}\\s?(?:/|\\p{L}{1,4} )?\\s?${VERDICT}\\)? ?[?:]?$`);

export const asksTrueOrFalse = (words: string): boolean => TRUE_OR_FALSE.test(words);
export const endsSentence = (words: string): boolean => /[.!?…。！？؟।]["”»)]?$/.test(words.slice(-2));
export const wordCount = (words: string): number => words.split(/\s/, 20).length;
export const isRound = (words: string): boolean =>
  /^(?:[\p{L}\p{M}]{3,} \p{Nd}+|(?:Part|Section|Round) [A-Z]{1,3})(?:$|\s?[:–—-])/u.test(words);
/** Word's pictures stand in its lines as private characters. */
export const isPicture = (words = ''): boolean => /^[\p{Co}\s]+$|^!\[/u.test(words);
/** It says that it is an answer or an explanation. */
export const isSolution = (line: Shape): boolean => (line.answer ?? line.explanation) !== undefined;
export const isKeyHeading = ({ text, asks, answer, label }: Shape): boolean =>
  text.length < 50 && !asks && !label && (!answer || isRound(answer)) && KEY_HEADING.test(text);

/** The shape of a line, or of some of its words. */
export function shapeOf(line: TypedLine, words: string): Shape {
  const bullet = BULLETS.exec(words)?.[0] ?? '';
  const text = words.slice(bullet.length);
  const bare = text.replace(/^(?:\p{Extended_Pictographic}\ufe0f?|_{2,})\s?/u, '');
  const label = parseLabel(bare);
  const isYear = label?.name.length === 4 && /[-–—:]/.test(label.style);
  const count = isNumeral(label?.name) && !isYear ? label : undefined;
  const [, index = count?.name, asked = count?.text] = OPENS.exec(count?.text ?? bare) ?? [];
  const [, word, dotted, tagIndex = dotted, value = ''] = TAGGED.exec(text) ?? [];
  // Spreading the line into its shape would double the time that a long file takes.
  return {
    words,
    number: line.number,
    afterBlank: line.afterBlank,
    isHeading: line.isHeading,
    emphases: line.emphases,
    bullet,
    text,
    label,
    opening: asked === undefined ? undefined : { index: index && nameOf(index), text: asked },
    tag: word ? { word: word.toLowerCase(), index: tagIndex && nameOf(tagIndex), text: value } : undefined,
    answer: ANSWERS.exec(text.replace(/^[(（[]([^:：]*[:：].*)[)）\]]$/, '$1'))?.[1],
    explanation: EXPLAINS.exec(text)?.[1],
    isAside: ASIDES.test(text),
    asks: ASKS.test(text.slice(-20)) && !asksTrueOrFalse(text),
  };
}
