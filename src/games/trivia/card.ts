import { QUIZ_LEVELS } from '../../../machines/shared/deck.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import type { GameCard, Levels } from '../../match/card.ts';
import { LevelPicture } from './LevelPicture.tsx';
import english from './messages/card.en.json' with { type: 'json' };
import { tile } from './tile.ts';

const t = catalogue(english);

const LEVEL_ACCENTS = { 1: 'green', 2: 'gold', 3: 'violet' } as const;

export const levels: Levels = {
  all: QUIZ_LEVELS.map((level) => ({
    id: String(level),
    name: () => t('level', { level }),
    accent: LEVEL_ACCENTS[level],
  })),
  Picture: LevelPicture,
};

export const card: GameCard = {
  ...tile,
  endings: {
    finished: {
      name: () => t('ending.finished'),
      nameOfOne: () => t('ending.finished.one'),
      isUnopposed: true,
      isRanked: true,
    },
    'most-right': { name: () => t('ending.most-right'), isRanked: true },
    retried: {
      name: () => t('ending.retried'),
      nameOfOne: () => t('ending.retried.one'),
      note: () => t('secondTry'),
      isUnopposed: true,
      setsNoBest: true,
    },
  },
  scoreName: (score) => t('score', { score }),
  soloScoreName: ({ score, counts, answers }) =>
    t('outOf', { score, asked: counts.questions ?? answers.length }),
  levels,
};
