import type { GameId } from '../../machines/shared/game.ts';
import type { Result } from '../storage/schema.ts';
import { formatNumber } from '../i18n/format.ts';
import { text } from './text.ts';

// How each game's variants and scores are put into words. A game that is not listed shows them as they are.

interface Scoring {
  variant?: (variant: string) => string | undefined;
  score: (score: number, variant: string) => string;
}

const FRIEND = 'friend-';

const SCORINGS: Record<GameId, Scoring> = {
  array: {
    variant(variant) {
      const [mode = '', size = ''] = variant.split('-');
      return `${size.replace('x', ' × ')}, ${text.grids[mode] ?? mode}`;
    },
    score: text.squares,
  },
  pig: { variant: (variant) => text.goal(variant.replace('goal-', '')), score: text.points },
  stake: { variant: () => '', score: text.coins },
  memory: {
    variant(variant) {
      const level = text.levels[variant.replace(FRIEND, '')];
      return level && variant.startsWith(FRIEND) ? text.withFriend(level) : level;
    },
    score: (score, variant) => (variant.startsWith(FRIEND) ? text.pairs(score) : text.stars(score)),
  },
  trivia: { score: text.right },
  practice: { variant: (variant) => text.subjects[variant], score: text.right },
};

/** Endings of play with nobody to beat. */
export function isUnopposed(ending: string): boolean {
  return ['cleared', 'finished', 'retried', 'practised'].includes(ending);
}

/** Empty for a game that has only one variant. */
export function variantName(game: GameId, variant: string, title?: string): string {
  return title || (SCORINGS[game]?.variant?.(variant) ?? variant);
}

export function scoreName(game: GameId, variant: string, score: number): string {
  return (SCORINGS[game]?.score ?? formatNumber)(score, variant);
}

type ResultSeat = Result['seats'][number];

/** "54 – 31", "7 of 10" or "4 stars". */
export function scoreLine({ game, variant, seats }: Result, own: ResultSeat): string {
  const others = seats.filter((seat) => seat !== own);
  if (others.length > 0) return [own, ...others].map(({ score }) => formatNumber(score)).join(' – ');
  if (game === 'trivia' || game === 'practice') {
    return text.outOf(own.score, own.counts.questions ?? own.answers.length);
  }
  // Stars are only given for a cleared table.
  if (game === 'memory' && own.outcome === 'abandoned') return text.pairs(own.counts.pairs ?? 0);
  return scoreName(game, variant, own.score);
}
