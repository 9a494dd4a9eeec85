import { share } from '../lists.ts';

export const alphabetsIn = (runs: string): string[][] => runs.split(/\s+/).map((letters) => [...letters]);

/** The alphabets that typed/labels.ts uses as they are. It has its own forms of the others. */
export const SHARED_ALPHABETS = `αβγδεζηθ ابجدهوزح ابتثج ابپت אבגדהוזח कखगघङच अबसद अबकड अआइई কখগঘঙ અબકડ அஆஇஈ
  กขคงจฉ աբգդե აბგდე ሀለሐመ 가나다라마바사아 アイウエオカキク イロハニホ あいうえお 甲乙丙丁戊`;

/** The letters that label options, besides A to J. */
export const ALPHABETS = alphabetsIn(
  `абвгдежз абвгґд абвгдђ أبجدهوزح ㄱㄴㄷㄹㅁ 一二三四五 ${SHARED_ALPHABETS}`,
);
/** A, B and C as typed on a Cyrillic keyboard. В is second here and third in its own alphabet. */
const LOOKALIKES = [...'авс'];

export const isForeignLetter = (mark: string): boolean =>
  [...ALPHABETS, LOOKALIKES].some((letters) => letters.includes(mark.toLowerCase()));

/** The alphabet that these marks are in, where it is not Latin and they or the options' headings say which. */
export function foreignLetters(marks: string[], headings: string[]): string[] | undefined {
  const letterOf = (text: string): string => /(?:^|[\s(_])(\p{L})[.)]?$/u.exec(text.toLowerCase())?.[1] ?? '';
  if (!marks.some((mark) => isForeignLetter(letterOf(mark)))) return undefined;
  const seen = new Set([...marks, ...headings].map(letterOf).filter((letter) => !'ав'.includes(letter)));
  const shown = (letters: string[]): number => letters.filter((letter) => seen.has(letter)).length;
  const [own] = ALPHABETS.filter(shown).sort((a, b) => shown(b) - shown(a));
  if (!own) return shown([...'сbcd']) > 0 ? LOOKALIKES : undefined;
  return share(marks.filter(Boolean), (mark) => own.includes(letterOf(mark))) >= 0.5 ? own : undefined;
}
