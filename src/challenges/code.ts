import { sum } from '../../machines/shared/list.ts';
import { withPlainDigits } from '../i18n/digits.ts';

// A short code is its format's letter, then its numbers as one number in base 29, then a check character. None of
// this can change: codes are written on boards and in exercise books.

/** A prime number of characters, so that the check catches any one slip and any two that are swapped. */
const ALPHABET = '0123456789ACDEFHJKLMNPQRTVWXY';
const BASE = ALPHABET.length;

/** The letters that are never written, and what each has been mistaken for. */
const LOOKALIKES = new Map(Object.entries({ O: '0', I: '1', Z: '2', S: '5', G: '6', B: '8', U: 'V' }));

const LENGTHS = [9, 12];
/** Text of about that length is taken for a code, so that one with a slip can be told so. */
const NEARLY_A_CODE = /^[\dA-Z]{7,14}$/;

interface Layout {
  letter: string;
  sizes: number[];
}

/** Without its spaces and punctuation, in capitals. */
function bare(text: string): string {
  return withPlainDigits(text)
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .toUpperCase();
}

export const looksLikeCode = (text: string): boolean => NEARLY_A_CODE.test(bare(text));

const valuesOf = (characters: string): number[] =>
  [...characters].map((character) => ALPHABET.indexOf(LOOKALIKES.get(character) ?? character));

const checkOf = (values: number[]): number => sum(values.map((value, place) => value * (place + 1))) % BASE;

const capacityOf = ({ sizes }: Layout): number => sizes.reduce((product, size) => product * size, 1);

function lengthOf(layout: Layout): number {
  const length = LENGTHS.find((each) => capacityOf(layout) <= BASE ** (each - 2));
  if (!length) throw new RangeError(`The numbers of format ${layout.letter} do not fit in a code`);
  return length;
}

const joined = (digits: number[], sizes: number[]): number =>
  digits.reduce((whole, digit, place) => whole * (sizes[place] ?? 1) + digit, 0);

function split(whole: number, sizes: number[]): number[] {
  const digits: number[] = [];
  for (const size of [...sizes].reverse()) {
    digits.unshift(whole % size);
    whole = Math.floor(whole / size);
  }
  return digits;
}

/** Such as `M4K-7X2-QD9`. Undefined if a number is missing or does not fit. */
export function writeCode(layout: Layout, numbers: (number | undefined)[]): string | undefined {
  const { letter, sizes } = layout;
  const digits = sizes.map((_, place) => numbers[place] ?? -1);
  if (digits.some((digit, place) => digit < 0 || digit >= (sizes[place] ?? 0))) return undefined;
  const values = [
    ...valuesOf(letter),
    ...split(joined(digits, sizes), Array(lengthOf(layout) - 2).fill(BASE)),
  ];
  const characters = [...values, checkOf(values)].map((value) => ALPHABET[value]).join('');
  return characters.replace(/(...)(?!$)/g, '$1-');
}

/** A sound code whose letter is not known is from a newer version. */
export function readCode<Format extends Layout>(
  text: string,
  formats: Format[],
): { format: Format; numbers: number[] } | 'length' | 'slip' | 'newer' {
  const values = valuesOf(bare(text));
  if (!LENGTHS.includes(values.length)) return 'length';
  if (values.includes(-1) || checkOf(values.slice(0, -1)) !== values.at(-1)) return 'slip';
  const format = formats.find(({ letter }) => valuesOf(letter)[0] === values[0]);
  if (!format) return 'newer';
  if (values.length !== lengthOf(format)) return 'length';
  const digits = values.slice(1, -1);
  const whole = joined(digits, Array(digits.length).fill(BASE));
  return whole < capacityOf(format) ? { format, numbers: split(whole, format.sizes) } : 'slip';
}
