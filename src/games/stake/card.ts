import { catalogue } from '../../i18n/catalogue.ts';
import type { GameCard } from '../../match/card.ts';
import { lazy } from '../../ui/lazy.tsx';
import pictures from './card.pictures.json';
import english from './messages/card.en.json' with { type: 'json' };

const t = catalogue(english);

export const card: GameCard = {
  id: 'stake',
  order: 3,
  title: () => t('title'),
  tagline: () => t('tagline'),
  picture: pictures.tile,
  accent: 'gold',
  hasDice: true,
  teaches: [],
  endings: {
    'cashed-out': { name: () => t('ending.cashed-out') },
    broke: { name: () => t('ending.broke') },
    'bank-broken': { name: () => t('ending.bank-broken') },
  },
  variantName: () => '',
  scoreName: (score) => t('score', { score }),
  recap: { name: () => t('recap'), View: lazy(async () => (await import('./Recap.tsx')).Recap) },
};
