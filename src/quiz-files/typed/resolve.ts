import { optionFor } from '../answers/marks.ts';
import { LONGEST_TEXT } from '../limits.ts';
import { isNumeral, LETTER, nameOf, positionOf, type Label } from './labels.ts';
import { wordCount, type Shape } from './shapes.ts';
import { OPTION, pattern } from './words.ts';

export interface Option {
  line: Shape;
  label?: Label;
  text: string;
}

/** The options that an answer can mean, by position. */
export interface Resolved {
  meant: number[];
  /** `either` is one option's label and another's text, and `number` counts options that are not numbered. */
  by: 'label' | 'text' | 'both' | 'either' | 'number' | 'several';
  reason?: string;
}

const POINTER = pattern(
  `^(?:(?:la|${OPTION}) )?[(（[【]?\\s?(${LETTER}|\\p{N}{1,2})(?:(?:[\\s)）\\]】번.。．:、]+(?:[-–—]\\s)?|-)(.*)|$)`,
);
const BEFORE_REASON = /[.!)]\s|[。，]|[,;:]\s|\s[-–—]\s|\s?[(（—]|\s(?=because)/g;
const BETWEEN_ANSWERS = /\s?[,;/&+、，]\s?|\s(?:and|or|y|e|et|und|и)\s/;
const MOST_PARTS = 12;

const bare = (words: string): string =>
  words.replace(/^["“«`✓✔✅]\ufe0f?\s?(?=.)|(?:["”»`]|\s\p{Extended_Pictographic}\ufe0f?)?[.。]?$/gu, '');

/** The position of the option with this text, or -1. */
export function indexOfText(words: string, options: { text: string }[]): number {
  const texts = options.map(({ text }) => text);
  if (texts.includes(words)) return texts.indexOf(words);
  const plain = texts.map(bare);
  const found = optionFor({ options: plain, mark: bare(words) }, 'text');
  return found && plain.indexOf(found) === plain.lastIndexOf(found) ? plain.indexOf(found) : -1;
}

/** The position of the option with this label, or of the one that is as far into another alphabet, or -1. */
function indexOfLabel(name: string, options: Option[]): number {
  const names = options.map(({ label }) => label?.name);
  if (names.includes(name)) return names.indexOf(name);
  // Latin B is the second letter, and looks like the third of А, Б, В.
  const isDoubtful = (name === 'b' && names[2] === 'в') || (name === 'в' && names[1] !== 'b') || name === 'i';
  const isInOrder = names.every((each, at) => !each || positionOf(each) === at || each === 'в');
  const position = name === 'в' ? 1 : positionOf(name);
  return isInOrder && !isDoubtful && !isNumeral(name) && position < options.length ? position : -1;
}

/** An answer that is only a text, a label, or both. "B) Cow" says it twice, and the two must agree. */
function exactly(words: string, options: Option[]): Resolved | undefined {
  const [, symbol = '', more] = POINTER.exec(words) ?? [];
  const [byText, byLabel] = [indexOfText(words, options), indexOfLabel(nameOf(symbol), options)];
  if (byLabel >= 0 && !more)
    return byText < 0 || byText === byLabel
      ? { meant: [byLabel], by: 'label' }
      : { meant: [byLabel, byText], by: 'either' };
  if (isNumeral(nameOf(symbol)) && !more) return { meant: byText < 0 ? [] : [byText], by: 'number' };
  if (byText >= 0) return { meant: [byText], by: 'text' };
  if (!more || byLabel < 0) return undefined;
  const isSpelt = [more, more.replace(/^[(（](.*)[)）]\.?$/, '$1')].some(
    (text) => indexOfText(text, options) === byLabel,
  );
  return isSpelt ? { meant: [byLabel], by: 'both' } : undefined;
}

export function resolve(written: string, options: Option[]): Resolved | undefined {
  if (written.length > LONGEST_TEXT) return undefined;
  const words = written.replace(/\t\p{L}{2,9}:.*/su, '').replace(/^[✓✔✅👉]\ufe0f?\s?(?=.)/u, '');
  const whole = exactly(words, options);
  if (whole) return whole;

  const parts = /^[A-H]{2,5}$/.test(words) ? [...words] : words.split(BETWEEN_ANSWERS, MOST_PARTS);
  const several = parts.flatMap((part) => exactly(part, options)?.meant[0] ?? []);
  if (several.length === parts.length && new Set(several).size > 1) return { meant: several, by: 'several' };

  for (const { index, 0: gap } of [...words.matchAll(BEFORE_REASON)].slice(0, MOST_PARTS).reverse()) {
    const found = exactly(words.slice(0, index), options);
    if (!found?.meant.length) continue;
    const reason = words.slice(index + gap.length).replace(/^[-–—]\s|^([^(]*)[)）]\.?$/, '$1');
    return found.by === 'either' || contradicts(reason, found, options) ? undefined : { ...found, reason };
  }
  return undefined;
}

/** What follows an answer may be no reason, but a second answer, or an option that the label does not name. */
function contradicts(reason: string, { meant, by }: Resolved, options: Option[]): boolean {
  const parts = [...reason.split(BEFORE_REASON, 1), ...reason.split(BETWEEN_ANSWERS, MOST_PARTS)];
  if (parts.some((part) => exactly(part, options)?.meant.some((at) => !meant.includes(at)))) return true;
  if (by !== 'label') return false;
  const named = options.flatMap(({ text }, at) =>
    reason.toLowerCase().includes(text.toLowerCase()) ? at : [],
  );
  const isShort = wordCount(reason) < 3 && !/[。，]/.test(reason);
  return isShort || (named.length > 0 && !named.some((at) => meant.includes(at)));
}
