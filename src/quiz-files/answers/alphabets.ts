/** The letters that label options. The third is Latin as typed on a Cyrillic keyboard, where В stands for B. */
export const ALPHABETS =
  'abcdefghij абвгдеж авсdе αβγδε أبجده ابجده אבגדה कखगघ กขคงจ 가나다라마 アイウエオ 甲乙丙丁戊 一二三四五'.split(
    ' ',
  );

/** The alphabet that these marks and headings label options in, if one alone fits them best and it is not Latin. */
export function foreignLabels(texts: string[]): string[] | undefined {
  const letters = new Set(texts.map((text) => /(?:^|[\s(_])(\p{L})[.)]?$/u.exec(text.toLowerCase())?.[1]));
  const scores = ALPHABETS.map((alphabet) => [...alphabet].filter((letter) => letters.has(letter)).length);
  const best = ALPHABETS.filter((_, at) => scores[at] === Math.max(...scores));
  const [first = ''] = best;
  const agree = [...first].every(
    (letter, at) => !letters.has(letter) || best.every((other) => other[at] === letter),
  );
  return agree && first !== ALPHABETS[0] ? [...first] : undefined;
}
