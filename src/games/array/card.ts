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
    const [known, mode = '', ...size] = /^(?:(\w+)-)?(\d+)x(\d+)$/.exec(variant) ?? [];
    return known ? t('variant', { mode, size: formatTimes(size.map(Number)) }) : variant;
  },
  scoreName: (score) => t('score', { score }),
};
