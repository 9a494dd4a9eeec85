import { catalogue } from '../../i18n/catalogue.ts';
import { formatTimes } from '../../i18n/format.ts';
import type { GameCard } from '../../match/card.ts';
import pictures from './card.pictures.json';
import english from './messages/card.en.json' with { type: 'json' };

const t = catalogue(english);

export const card: GameCard = {
  id: 'array',
  order: 1,
  title: () => t('title'),
  tagline: () => t('tagline'),
  picture: pictures.tile,
  accent: 'teal',
  hasDice: true,
  teaches: ['facts'],
  endings: {
    time: { name: () => t('ending.time') },
    forfeits: { name: () => t('ending.forfeits') },
    filled: { name: () => t('ending.filled') },
  },
  variantName(variant) {
    const [mode = '', size = ''] = variant.split('-');
    return t('variant', { mode, size: formatTimes(size.split('x').map(Number)) });
  },
  scoreName: (score) => t('score', { score }),
};
