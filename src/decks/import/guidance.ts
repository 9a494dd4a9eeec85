import type { FileGuidance, Guidance } from '../../quiz-files/reading.ts';

/** Adds what was said about one sheet or, with no sheet, about the whole file. */
export function withGuidance(
  options: FileGuidance,
  sheet: string | undefined,
  guidance: Guidance,
): FileGuidance {
  if (sheet === undefined) return { ...options, ...guidance };
  const { sheets = [] } = options;
  const before = sheets.find((each) => each.sheet === sheet);
  return {
    ...options,
    sheets: [...sheets.filter((each) => each !== before), { ...before, ...guidance, sheet }],
  };
}
