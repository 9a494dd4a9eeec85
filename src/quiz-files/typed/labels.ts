import { alphabetsIn, SHARED_ALPHABETS } from '../answers/alphabets.ts';
import { OPTION, pattern } from './words.ts';

/** The "b)" or "2." that starts a line. */
export interface Label {
  /** A small letter, or a number in ASCII digits. */
  name: string;
  /** Its punctuation, such as "()", which the labels of one list share. */
  style: string;
  /** What follows it. */
  text: string;
}

/** Some mix scripts, as people do whose keyboards have two letters that look alike. */
const ALPHABETS = [
  ...alphabetsIn(`abcdefghij abcçde aбвгдeжз aбвгґд aбвгдђ aвcde ᄀᄂᄃᄅᄆ ${SHARED_ALPHABETS}`),
  'i ii iii iv v vi vii viii'.split(' '),
];
const BY_LETTER = new Map(
  ALPHABETS.flat().map((name) => [name, ALPHABETS.filter((all) => all.includes(name))]),
);
const alphabetsWith = (name: string): string[][] => BY_LETTER.get(name) ?? [];
const ALIKE = new Map(Object.entries({ а: 'a', с: 'c', е: 'e', أ: 'ا', الف: 'ا', هـ: 'ه' }));

export const LETTER = '(?:i{2,3}|iv|vi{1,3}|الف|هـ|[\\p{L}ⓐ-ⓩ])';
const CIRCLED = '[①-⒇ⓐ-ⓩ㉠-㉻❶-❿]|\\d\\ufe0f?\\u20e3';
const AFTER_NUMBER = ' ?[)）\\]】]\\.?|\\.[)-]|[.:．](?!\\p{Nd})|[、：]| ?[-–—](?! ?\\p{Nd})';
const AFTER_LETTER = ' ?[)）\\]】]\\.?|\\.[)-]|[.:．、：。]| ?[-–—/](?=\\s)|-';
export const LABEL = `(?:(${CIRCLED})[.)]?|([(（[【] ?|${OPTION} )?(?:(\\p{Nd}{1,5})(${AFTER_NUMBER})|(${LETTER})(${AFTER_LETTER})))`;
const LABELLED = pattern(`^${LABEL}\\s?(.*)`);

export const isNumeral = (name = ''): boolean => /^\d+$/.test(name);

/** Every script's digits run from a code that ends in 0, or in India from one that ends in 6. */
function asciiDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String((code - (code > 0x900 && code < 0xe00 ? 6 : 0)) % 16);
}

export function nameOf(symbol: string): string {
  if (/^(?:[a-z]?|[1-9]\d*)$/i.test(symbol)) return symbol.toLowerCase();
  if (/^[❶-❿]$/.test(symbol)) return String('❶❷❸❹❺❻❼❽❾❿'.indexOf(symbol) + 1);
  const plain = symbol
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Nd}/gu, asciiDigit);
  const name = plain.replace(/[()]|\p{M}|^0+(?=\d)/gu, '');
  return ALIKE.get(name) ?? name;
}

export function parseLabel(words: string): Label | undefined {
  const found = LABELLED.exec(words);
  if (!found) return undefined;
  const [, circled, open = '', number, afterNumber, letter = '', afterLetter = '', text = ''] = found;
  const style = circled ? '○' : (open + (afterNumber ?? afterLetter)).normalize('NFKC').replaceAll(' ', '');
  return { name: nameOf(circled ?? number ?? letter), style, text };
}

/** How far one label comes after another: the shortest way in any alphabet, or Infinity. */
export function step(from = '', to = ''): number {
  if (isNumeral(from) && isNumeral(to)) return Number(to) - Number(from);
  const shared = alphabetsWith(from).filter((letters) => letters.includes(to));
  return Math.min(...shared.map((letters) => letters.indexOf(to) - letters.indexOf(from)));
}

/** From 0, or -1 for what is no label. */
export function positionOf(name = ''): number {
  if (isNumeral(name)) return Number(name) - 1;
  return name === 'i' ? 0 : (alphabetsWith(name)[0]?.indexOf(name) ?? -1);
}
