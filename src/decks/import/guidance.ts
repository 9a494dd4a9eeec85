import type { Guidance, ReadOptions } from '../../quiz-files/reading.ts';

/** All that the user has said about a file. */
export type Options = Omit<ReadOptions, 'fileName'>;

/** Adds what was said about one sheet or, with no sheet, about the whole file. */
export function withGuidance(options: Options, sheet: string | undefined, guidance: Guidance): Options {
  if (sheet === undefined) return { ...options, ...guidance };
  const { sheets = [] } = options;
  const before = sheets.find((each) => each.sheet === sheet);
  return {
    ...options,
    sheets: [...sheets.filter((each) => each !== before), { ...before, ...guidance, sheet }],
  };
}
