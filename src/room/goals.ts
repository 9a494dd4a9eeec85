import { formatNumber } from '../i18n/format.ts';
import { own } from '../lib/records.ts';
import { countOf, matchesIn } from '../storage/totals.ts';
import type { Goal } from './toy.ts';
import pictures from './toys.pictures.json';

// The goals that several games have. Each game gives the words.

/** Win or lose. */
export function finishing(count: number, words: Goal['words']): Goal {
  return {
    words,
    mark: () => formatNumber(count),
    needed: count,
    reached: ({ tally }) => matchesIn(tally) - countOf(tally, 'abandoned'),
  };
}

export function beating(level: string, words: Goal['words']): Goal {
  return { words, picture: pictures.robot, needed: 1, reached: ({ winsOver }) => own(winsOver, level) ?? 0 };
}

/** A finished match of at least this many questions. */
export function missingNone(count: number, words: Goal['words']): Goal {
  return {
    words,
    picture: pictures.perfect,
    needed: 1,
    reached: ({ longestPerfect }) => Object.values(longestPerfect).filter((most) => most >= count).length,
  };
}
