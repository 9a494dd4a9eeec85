import { MAX_FILE_BYTES } from '../../../quiz-files/limits.ts';
import { counted, formatNumber, isolated } from '../../../i18n/format.ts';

const scores = (count: number): string => counted(count, 'score');

/** The words of the scores file, which load with its code. */
export const text = {
  fileName: 'trivia-scores.json',
  saved: (count: number): string => `Saved ${scores(count)}.`,
  loaded: (added: number, inFile: number): string => {
    if (inFile === 0) return 'That file has no scores in it.';
    if (added === 0) return 'Every score in that file is here already.';
    return `Added ${scores(added)}.${added < inFile ? ` ${formatNumber(inFile - added)} already here.` : ''}`;
  },
  leftOut: (count: number, place: number, fault: string): string =>
    `${scores(count)} could not be read. Number ${formatNumber(place)} in the file ${fault}.`,
  faults: {
    row: 'is not a score',
    name: 'has no "name"',
    deck: 'has no "deck"',
    total: 'needs a "total" that is a whole number above 0',
    score: 'needs a "score" that is a whole number from 0 to its total',
    playedAt: 'needs a "playedAt" date written like 2025-03-31',
  },
  refusals: {
    tooLarge: `That file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB, which is too large for a scores file.`,
    empty: 'That file is empty.',
    damaged: 'That file is cut short or damaged, so it could not be read.',
    foreign: 'That is not a scores file. Choose one made by Save scores.',
    backup: 'That is a backup, not a scores file. Restore it in Settings.',
    newer: 'That file was made by a newer Pocket Playroom. Update the app, then try again.',
    unreadable: 'That file could not be opened. It may have been moved or deleted.',
    notStored: 'This device could not store the scores. Free some space, then try again.',
    notWritten: 'That file could not be written to. It may be locked, or the disk full.',
    notPicked: 'This browser would not let a file be linked here.',
  },
  needsPermission: (file: string): string => `${isolated(file)} needs your permission to stay up to date.`,
  notSynced: (file: string, why: string): string => `${isolated(file)} was left as it is. ${why}`,
};
