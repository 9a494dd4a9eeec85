import { nestsDeeperThan } from '../lib/nesting.ts';
import { emptyContents, MAX_NESTING, type Contents, type Section } from './contents.ts';
import { BadFileError } from './file-problem.ts';
import { faultIn } from './rows.ts';
import { SLICE, type OnProgress } from '../storage/slices.ts';

export function checkNesting(row: unknown): void {
  if (nestsDeeperThan(MAX_NESTING, row)) throw new BadFileError({ kind: 'tooDeep' });
}

/** Takes these sections and no others, and throws a `BadFileError` at the first bad row. */
export function checkContents(
  data: Record<string, unknown>,
  { required, optional }: Record<'required' | 'optional', Section[]>,
  onProgress: OnProgress = () => {},
): Contents {
  const contents: Record<Section, unknown[]> = emptyContents();
  for (const section of [...required, ...optional]) {
    const rows = data[section] ?? (optional.includes(section) ? [] : undefined);
    if (!Array.isArray(rows)) throw new BadFileError({ kind: 'missing', part: section });
    rows.forEach((row, index) => {
      checkNesting(row);
      const field = faultIn(section, row);
      if (field !== undefined) throw new BadFileError({ kind: 'badRow', section, number: index + 1, field });
      if (section === 'results' && index % SLICE === 0) onProgress(index / rows.length);
    });
    contents[section] = rows;
  }
  return contents as Contents;
}
