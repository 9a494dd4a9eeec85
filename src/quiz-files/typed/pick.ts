import { isNumber, labelOf, LETTER, nameOf, positionOf } from './labels.ts';
import { isTrueOrFalse } from './shapes.ts';
import { pattern } from './words.ts';

/** The options that an answer can mean, by position. */
export interface Pick {
  byLabel?: number;
  byText?: number;
  /** It is a number, and the options are not numbered. */
  isPosition?: boolean;
  /** It names more than one, as in "A and C". */
  several?: number[];
  /** It gives both the label and the text. */
  isSpelt?: boolean;
  explanation?: string;
}

const SYMBOL = `(${LETTER}|\\p{N}{1,2})`;
const LEAD = /^(?:la|option|choice|letter|letra|alternativa|opci[oó]n|вариант)\s/i;
const ALONE = pattern(`^[(（[【]?\\s?${SYMBOL}\\s?[)）\\]】번]?[.。:]?$`);
const SPACED = pattern(`^${SYMBOL}(?:\\s|(?=[(（,，]))(.+)`);
const BEFORE_REASON = /^(?:[.!]\s|[。，]|\s?[,;:]\s|\s[-–—]\s|\s?[(（—]|\s(?=because))/;
const BETWEEN_ANSWERS = /\s?[,;/&+、，]\s?|\s(?:and|or|y|e|et|und|и)\s|\s/;

const loosely = (words: string): string =>
  words
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[‘’]/g, "'")
    .trim()
    .replace(/(\p{L}) \p{Extended_Pictographic}\ufe0f?$/u, '$1')
    .replace(/^["“«`]|["”»`]?[.。]?$/g, '');

export const alike = (a: string, b: string): boolean =>
  Math.abs(a.length - b.length) < 9 && (a === b || (loosely(a) === loosely(b) && loosely(a) !== ''));

export const meantBy = ({ byLabel, byText, several }: Pick): number[] =>
  several ?? [...new Set([byLabel ?? [], byText ?? []].flat())];

export function pick(written: string, texts: string[], labels: string[]): Pick {
  const value = written.replace(/^[✓✔✅👉]\ufe0f?\s?(?=.)|\s[✓✔✅]\ufe0f?$|\t\p{L}{2,9}:.*/gsu, '');
  const byText = withText(value, texts);
  const pointer = value.replace(LEAD, '');
  const name = nameOf(ALONE.exec(pointer)?.[1] ?? '');
  if (name) {
    const byLabel = withLabel(name, texts, labels);
    return { byText, byLabel, isPosition: byLabel === undefined && isNumber(name) };
  }
  if (byText !== undefined) return { byText };

  const parts = /^[A-H]{2,5}$/.test(pointer) ? [...pointer] : pointer.split(BETWEEN_ANSWERS, 9);
  const several = parts.flatMap(
    (part) => withText(part, texts) ?? withLabel(nameOf(ALONE.exec(part)?.[1] ?? ''), texts, labels) ?? [],
  );
  const isOneLabelled = parts.length === 2 && withText(labelOf(pointer)?.text ?? '', texts) !== undefined;
  if (several.length === parts.length && new Set(several).size > 1 && !isOneLabelled) return { several };
  return labelAndMore(pointer, texts, labels) ?? textAndReason(value, texts) ?? {};
}

function withText(value: string, texts: string[]): number | undefined {
  const isInitial = value.length === 1 && texts.length === 2 && isTrueOrFalse(texts.join('/'));
  const spelt = (isInitial && texts.find((text) => alike(text.charAt(0), value))) || value;
  const fits = texts.includes(spelt) ? [spelt] : texts.filter((text) => alike(text, spelt));
  return new Set(fits).size === 1 ? texts.indexOf(fits[0] ?? '') : undefined;
}

function withLabel(name: string, texts: string[], labels: string[]): number | undefined {
  if (labels.includes(name)) return labels.indexOf(name);
  // Latin B is the second letter, and looks like the third of А, Б, В.
  const isDoubtful = name === 'в' || (name === 'b' && labels[2] === 'в') || name === 'i' || isNumber(name);
  const isInOrder = labels.every((label, at) => positionOf(label) === at || label === 'в');
  const position = name === 'в' && labels[1] === 'b' ? 1 : isDoubtful ? -1 : positionOf(name);
  return isInOrder && texts[position] !== undefined ? position : undefined;
}

/** "B) Cow" says it twice, and both must agree. "B. Cows moo to their calves." gives a reason. */
function labelAndMore(value: string, texts: string[], labels: string[]): Pick | undefined {
  const label = labelOf(value);
  const [, symbol = '', spaced = ''] = SPACED.exec(value) ?? [];
  const byLabel = withLabel(label?.name ?? nameOf(symbol), texts, labels);
  if (byLabel === undefined) return undefined;
  const more = (label?.text ?? spaced).replace(/^[-–—:,]\s|^，/, '').replace(/^[(（](.*)[)）]\.?$/s, '$1');
  const byText = withText(more, texts);
  const spelt = byText === undefined ? textAndReason(more, texts) : { byText };
  if (spelt)
    return spelt.byText === byLabel ? { byLabel, isSpelt: true, explanation: spelt.explanation } : undefined;

  const [said, own] = [loosely(more), loosely(texts[byLabel] ?? '')];
  if (label && ` ${own} `.includes(` ${said} `)) return { byLabel };
  const isReason =
    (label ?? /^[(（,，]|^because/.test(spaced)) && (more.split(' ', 3).length > 2 || /[。，]/.test(more));
  const namesAnother =
    texts.map(loosely).some((text) => text.includes(said) || said.includes(text)) && !said.includes(own);
  const addsAnother =
    /^(?:and|or|&) \(?\p{L}\b/u.test(more) || (labelOf(more) && labels.includes(labelOf(more)?.name ?? ''));
  return isReason && !namesAnother && !addsAnother ? { byLabel, explanation: more } : undefined;
}

function textAndReason(value: string, texts: string[]): Pick | undefined {
  const [text] = texts
    .map((each) => each.replace(/[.。]$/, ''))
    .filter(
      (each) => alike(value.slice(0, each.length), each) && BEFORE_REASON.test(value.slice(each.length)),
    )
    .sort((a, b) => b.length - a.length);
  if (!text) return undefined;
  const explanation = value
    .slice(text.length)
    .replace(BEFORE_REASON, '')
    .replace(/^([^(]*)\)\.?$/, '$1')
    .trim();
  const namesAnother = explanation
    .split(/, | and /, 9)
    .some((part) => texts.some((other) => !alike(other, text) && alike(other, labelOf(part)?.text ?? part)));
  return namesAnother ? undefined : { byText: withText(text, texts), explanation };
}
