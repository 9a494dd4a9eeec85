const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a run from 0 to 9, though one run may follow straight on from another. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/** Typed text with any script's digits, such as ٨, ८ or ８, as 0 to 9, and without the marks that set its direction. */
export const withPlainDigits = (typed: string): string =>
  typed.replace(/\p{Cf}/gu, '').replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)));
