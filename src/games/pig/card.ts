import { catalogue } from '../../i18n/catalogue.ts';
import type { GameCard } from '../../match/card.ts';
import pictures from './card.pictures.json';
import english from './messages/card.en.json' with { type: 'json' };

const t = catalogue(english);

export const card: GameCard = {
  id: 'pig',
  order: 2,
  title: () => t('title'),
  tagline: () => t('tagline'),
  picture: pictures.tile,
  accent: 'pink',
  hasDice: true,
  teaches: [],
  endings: { goal: { name: () => t('ending.goal') } },
  variantName(variant) {
    const [, goal] = /^goal-(\d+)$/.exec(variant) ?? [];
    return goal ? t('variant', { goal: Number(goal) }) : variant;
  },
  scoreName: (score) => t('score', { score }),
  credit: () => t('credit'),
};
