import { sentences } from '../../../i18n/format.ts';
import { MAX_FILE_BYTES } from '../../../quiz-files/limits.ts';
import type { FileFault, ScoresFile } from './format.ts';
import { t } from './text.ts';

// What the player is told about a scores file.

export function describeFault(fault: FileFault): string {
  return t(`file.${fault}`, { megabytes: MAX_FILE_BYTES / 2 ** 20 });
}

export function describeLoaded(added: number, inFile: number): string {
  if (inFile === 0) return t('loaded.empty');
  if (added === 0) return t('loaded.nothingNew');
  const known = inFile - added;
  return sentences(t('loaded.added', { count: added }), known > 0 && t('loaded.known', { count: known }));
}

/** Undefined if every row was read. */
export function describeLeftOut({ leftOut }: ScoresFile): string | undefined {
  const [first] = leftOut;
  if (!first) return undefined;
  return sentences(
    t('leftOut', { count: leftOut.length }),
    t(`fault.${first.fault}`, { place: first.place }),
  );
}
