import type { Line } from '../lines.ts';
import { share } from '../lists.ts';
import { asciiDigits, isNumber, labelOf, LETTER } from './labels.ts';
import type { Label } from './labels.ts';
import { ANSWER, ASIDE, EXPLANATION, pattern, QUESTION, RIGHT, VERDICT } from './words.ts';

export interface TypedLine extends Line {
  isHeading?: boolean;
  /** Its stretches of bold, underlined or highlighted text. */
  stresses?: { style: string; words: string }[];
}

/** What a line looks like by itself. Its neighbours decide what it is. */
export interface Shape extends TypedLine {
  /** The bullets, boxes and ticks that it starts with, and all that follows them. */
  bullet: string;
  text: string;
  label?: Label;
  /** It starts as a question does, with "3." or "Q:". */
  opening?: { index?: number; text: string };
  /** It has the form "Word: value" or "Word 3: value". */
  tag?: { word: string; index?: number; value: string };
  /** What follows a word for "answer", or for "explanation". */
  answer?: string;
  explanation?: string;
  /** It ends in a question mark. */
  asks: boolean;
}

const SIGNS = '[•·◦▪▫■□●○◯◉⦿‣➢➤►→☐☑☒✓✔✅❌✗✘🔹🔸👉💡]\\ufe0f?|\\[[ x*✓]?\\]|\\([ *]\\)|[-=]>';
export const BULLET = `(?:${SIGNS}|(?:[-–*+>=~]|\\(x\\))(?=\\s)|[*+=](?=\\(?[\\p{L}\\d][.)]))`;
/** Greek asks with a semicolon. */
export const QUESTION_MARK = '(?:[?？؟]|\\p{sc=Greek}[;\\u037e])[?!"”»」]{0,3}';
export const ANSWER_WORDS = `(?:(?:the|la|die|show|view) )?(?:(?:${RIGHT} ?)?${ANSWER}(?: ${ANSWER})?(?: ?${RIGHT})?|correct[ao]?(?: option)?|richtig)`;
const BEFORE_ANSWER = [
  '(?: ?\\p{Nd}{1,5})?\\.?\\s?(?:[:：]-?|[=-]>|[=→】\\]]|[-–—](?!\\d))[:：]?',
  '(?: is| es| est| ist| é| è| adalah)(?: ?:| )|[は是为은][:：]?',
  `\\.|\\s?(?=\\(?(?:${LETTER}|\\p{N})(?:[.)]|$))|$`,
].join('|');

const BULLETS = pattern(`^(?:${BULLET}\\s?){1,3}(?=\\S)`);
const ASKS = pattern(`${QUESTION_MARK}[\\s)\\p{So}\\p{Co}\\ufe0f]{0,6}$`);
const TAGGED =
  /^[【[]?(?:([\p{L}\p{M}]{1,20}) ?(\p{Nd}{1,5})|(\p{L}[\p{L}\p{M}'’. ]{0,30}?)) ?(?:[】\]][:：]?|[:：=→]|[-–—](?= ))\s?(.*)/su;
const ANSWERS = pattern(`^(?:\\^|[(（【[]?${ANSWER_WORDS}(?:${BEFORE_ANSWER}))\\s?(.*)`);
const EXPLAINS = pattern(`^[(【[]?${EXPLANATION} ?(?:[:：】\\]]|[-–—] )\\s?(.*)`);
const KEY_HEADING = pattern(
  `^\\P{L}{0,4}(?:(?:les|quiz|\\p{L}+ \\d+[:\\s–-]*) ?)?${ANSWER_WORDS}(?!\\p{Ll}| (?:the|all|each|these)\\b)`,
);
const ASIDES = pattern(`^${ASIDE}$`);
const TRUE_OR_FALSE = pattern(`^\\(?${VERDICT}\\s?(?:/|\\p{L}{1,4} )?\\s?${VERDICT}\\)? ?[?:]?$`);

const asks = (words: string): boolean => ASKS.test(words.slice(-20)) && !isTrueOrFalse(words);
const numberIn = (digits?: string): number | undefined => (digits ? Number(asciiDigits(digits)) : undefined);

export const isTrueOrFalse = (words: string): boolean => TRUE_OR_FALSE.test(words);
export const endsSentence = (words: string): boolean => /[.!?…。！？؟।]["”»)]?$/.test(words.slice(-2));
export const wordCount = (words: string): number => words.split(/\s/, 20).length;
export const isAside = ({ tag }: Shape): boolean => ASIDES.test(tag?.word ?? '');
export const isTold = (line: Shape): boolean => (line.answer ?? line.explanation) !== undefined;
export const isRound = (words: string): boolean =>
  /^(?:[\p{L}\p{M}]{3,} \p{Nd}+|(?:Part|Section|Round) [A-Z]{1,3})(?:$|\s?[:–—-])/u.test(words);
/** Word's pictures stand in its lines as private characters. */
export const isPicture = ({ text }: Shape): boolean => /^[\p{Co}\s]+$|^!\[/u.test(text);
export const isKeyHeading = ({ text, asks, answer }: Shape): boolean =>
  text.length < 50 && !asks && (!answer || isRound(answer)) && KEY_HEADING.test(text);

/** Drops Markdown and marks of direction. A tab stands for any wide gap, so no pattern meets a run of spaces. */
export function tidied(line: TypedLine): TypedLine {
  const stresses = [...(line.stresses ?? [])];
  const words = line.words
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/^(?:<details>\s?)?<summary>.*?<\/summary>|^<details>$|<\/details>$/g, '')
    .replace(/\s+/g, (gap) => (/^[^\t\u3000]$/.test(gap) ? ' ' : '\t'))
    .replace(/^#{1,6}\s(?=.)|^[-=_*─—|:\s]{3,}$|^`{3}\w*$/g, '')
    .replace(/^(\W{0,2}\w{1,5})\\([.)])/, '$1$2')
    .replace(/(^|[^\w*])\*{2,3}([^\s*][^*]*)\*{2,3}(?!\d)/g, (_, before: string, bold: string) => {
      stresses.push({ style: 'bold', words: bold });
      return before + bold;
    })
    .replace(/^([-*]\s)?([*_])([^\s*_][^*_]*[^\s*_])\2$/, '$1$3')
    .trim();
  const { number, afterBlank, isHeading = /^#{1,6}\s./.test(line.words) } = line;
  return { words, number, afterBlank, isHeading, stresses };
}

/** In any language, a word that keeps heading questions means "question". */
function questionWordsIn(lines: TypedLine[]): string[] {
  const headed = new Map<string, string[]>();
  for (const { words } of lines) {
    const [, word] = /^(\p{L}[\p{L}\p{M}]{0,15}) ?(?:\p{Nd}{1,5} ?[.):：-]|[:：])/u.exec(words) ?? [];
    if (!word || /^[a-e]$/i.test(word) || ASIDES.test(word) || ANSWERS.test(words)) continue;
    if (!headed.get(word)?.push(words)) headed.set(word, [words]);
  }
  return [...headed].flatMap(([word, uses]) => (uses.length > 1 && share(uses, asks) > 0.5 ? word : []));
}

export function shaperFor(lines: TypedLine[]): (line: TypedLine) => Shape {
  const word = [QUESTION, ...questionWordsIn(lines).slice(0, 3)].join('|');
  const numbered =
    '(?:[#№]|n[o°º]\\.?)? ?(\\p{Nd}{1,5})(?: of \\d+)?[题題問]?(?: ?[.):：、】\\]–—-]{1,2}|\\s|$)';
  // A number with no punctuation may be a part of its question, unless the questions count 1, 2.
  const [first, second] = lines.filter(({ words }) => /^\d+\s\p{Lu}/u.test(words) && asks(words));
  const isCounted = parseInt(first?.words ?? '') === 1 && parseInt(second?.words ?? '') === 2;
  const opens = pattern(
    `^(?:#q(?:\\s|$)|\\?\\s(?=\\p{L})|[【[]?(?:${word})\\.? ?(?:${numbered}|[.):：】\\]]))\\s?(.*)`,
  );

  // Spreading the line into its shape would double the time that a long file takes.
  return ({ words, number, afterBlank, isHeading, stresses }) => {
    const bullet = BULLETS.exec(words)?.[0] ?? '';
    const text = words.slice(bullet.length);
    const bare = text.replace(/^(?:\p{Extended_Pictographic}\ufe0f?|_{2,})\s?/u, '');
    const label = labelOf(isCounted ? bare.replace(/^\d+(?=\s\p{Lu})/u, '$&.') : bare);
    const isYear = label?.name.length === 4 && /[-–—:]/.test(label.style);
    const count = label && isNumber(label.name) && !isYear ? label : undefined;
    const [, index = count?.name, asked = count?.text] = opens.exec(count?.text ?? bare) ?? [];
    const [, numberedWord, tagIndex, tagWord = numberedWord, value = ''] = TAGGED.exec(text) ?? [];
    return {
      words,
      number,
      afterBlank,
      isHeading,
      stresses,
      bullet,
      text,
      label,
      opening: asked === undefined ? undefined : { index: numberIn(index), text: asked },
      tag: tagWord ? { word: tagWord.toLowerCase(), index: numberIn(tagIndex), value } : undefined,
      answer: ANSWERS.exec(text.replace(/^[(（[]([^:：]*[:：].*)[)）\]]$/, '$1'))?.[1],
      explanation: EXPLAINS.exec(text)?.[1],
      asks: asks(text),
    };
  };
}
