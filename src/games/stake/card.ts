import { catalogue } from '../../i18n/catalogue.ts';
import type { GameCard } from '../../match/card.ts';
import { lazy } from '../../ui/lazy.tsx';
import english from './messages/card.en.json' with { type: 'json' };
import { tile } from './tile.ts';

const t = catalogue(english);

export const card: GameCard = {
  ...tile,
  endings: {
    'cashed-out': { name: () => t('ending.cashed-out') },
    broke: { name: () => t('ending.broke') },
    'bank-broken': { name: () => t('ending.bank-broken') },
  },
  variantName: () => '',
  scoreName: (score) => t('score', { score }),
  recap: { name: () => t('recap'), View: lazy(async () => (await import('./Recap.tsx')).Recap) },
};
