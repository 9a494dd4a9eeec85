import { share } from '../lists.ts';

/** The letters that label options, besides A to J. The last are A, B and C as typed on a Cyrillic keyboard. */
export const ALPHABETS =
  `абвгдежз абвгґд абвгдђ αβγδεζηθ أبجدهوزح ابجدهوزح ابتثج ابپت אבגדהוזח कखगघङच अबसद अबकड अआइई কখগঘঙ અબકડ
  அஆஇஈ กขคงจฉ աբգդե აბგდე ሀለሐመ 가나다라마바사아 ㄱㄴㄷㄹㅁ アイウエオカキク イロハニホ あいうえお 甲乙丙丁戊 一二三四五 авс`
    .split(/\s+/)
    .map((letters) => [...letters]);

export const isForeignLetter = (mark: string): boolean =>
  ALPHABETS.some((letters) => letters.includes(mark.toLowerCase()));

/** The alphabet that these marks are in, where it is not Latin and they or the options' headings say which. */
export function foreignLetters(marks: string[], headings: string[]): string[] | undefined {
  const letterOf = (text: string): string => /(?:^|[\s(_])(\p{L})[.)]?$/u.exec(text.toLowerCase())?.[1] ?? '';
  if (share(marks.filter(Boolean), (mark) => isForeignLetter(letterOf(mark))) < 0.5) return undefined;
  // Cyrillic В is third in its own alphabet and second as a Latin B, so it and А prove nothing.
  const seen = new Set([...marks, ...headings].map(letterOf).filter((letter) => !'ав'.includes(letter)));
  const shown = (letters: string[]): number => letters.filter((letter) => seen.has(letter)).length;
  return ALPHABETS.filter(shown).sort((a, b) => shown(b) - shown(a))[0];
}
