import { catalogue } from '../../i18n/catalogue.ts';
import type { GameCard } from '../../match/card.ts';
import english from './messages/card.en.json' with { type: 'json' };
import { tile } from './tile.ts';

const t = catalogue(english);

export const card: GameCard = {
  ...tile,
  endings: { goal: { name: () => t('ending.goal') } },
  variantName(variant) {
    const [, goal] = /^goal-(\d+)$/.exec(variant) ?? [];
    return goal ? t('variant', { goal: Number(goal) }) : variant;
  },
  scoreName: (score) => t('score', { score }),
  credit: () => t('credit'),
};
