import { share } from './lists.ts';

// How files say yes and no.

export const isNo = (flag: string): boolean => /^(false|no|n|0|incorrect|wrong|)$/i.test(flag);

export const isYes = (flag: string): boolean => /^(true|yes|y|1|x|correct|right|✓|✔)$/i.test(flag);

/** A column that says of each row whether it is right. */
export const areFlags = (cells: string[]): boolean =>
  cells.some(isYes) && cells.some(isNo) && share(cells, (cell) => isYes(cell) || isNo(cell)) > 0.9;

export const isBoolean = (words: string): boolean => /^(true|false)$/i.test(words);

/** A file's own true or false as text. The readers match it again as a flag or an answer, so it is never translated. */
export const spellBoolean = (value: boolean): string => (value ? 'True' : 'False');
