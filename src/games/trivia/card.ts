import { catalogue } from '../../i18n/catalogue.ts';
import type { GameCard } from '../../match/card.ts';
import english from './messages/card.en.json' with { type: 'json' };
import { tile } from './tile.ts';

const t = catalogue(english);

export const card: GameCard = {
  ...tile,
  endings: {
    finished: {
      name: () => t('ending.finished'),
      nameOfOne: () => t('ending.finished.one'),
      isUnopposed: true,
      isRanked: true,
    },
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
};
