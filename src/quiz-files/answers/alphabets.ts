import { share } from '../lists.ts';

/** The letters that label options, besides A to J. */
export const ALPHABETS =
  'абвгдеж αβγδε أبجده ابجده אבגדה कखगघ กขคงจ 가나다라마 アイウエオ 甲乙丙丁戊 一二三四五'.split(' ');
/** A, B and C as typed on a Cyrillic keyboard. В is second here and third in its own alphabet. */
const LOOKALIKES = 'авс';

export const isForeignLetter = (mark: string): boolean =>
  mark !== '' && [...ALPHABETS, LOOKALIKES].some((letters) => [...letters].includes(mark.toLowerCase()));

/** The letters that these marks are in, where they are not Latin and they or the options' headings say which. */
export function foreignLetters(marks: string[], headings: string[]): string[] | undefined {
  const letterOf = (text: string): string => /(?:^|[\s(_])(\p{L})[.)]?$/u.exec(text.toLowerCase())?.[1] ?? '';
  const seen = new Set([...marks, ...headings].map(letterOf));
  const shows = (letters: string): boolean => [...letters].some((letter) => seen.has(letter));
  const own = ALPHABETS.find((letters) => shows(letters.replace(/[ав]/g, '')));
  if (own)
    return share(marks.filter(Boolean), (mark) => isForeignLetter(letterOf(mark))) >= 0.5
      ? [...own]
      : undefined;
  return marks.some((mark) => isForeignLetter(letterOf(mark))) && shows('сbcd') ? [...LOOKALIKES] : undefined;
}
