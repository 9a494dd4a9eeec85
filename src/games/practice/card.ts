import { catalogue } from '../../i18n/catalogue.ts';
import { formatList } from '../../i18n/format.ts';
import type { GameCard } from '../../match/card.ts';
import english from './messages/card.en.json' with { type: 'json' };
import { tile } from './tile.ts';

const t = catalogue(english);

export const card: GameCard = {
  ...tile,
  endings: {
    practised: {
      name: () => t('ending.practised'),
      nameOfOne: () => t('ending.practised.one'),
      isUnopposed: true,
    },
    clock: { name: () => t('ending.clock'), isUnopposed: true },
  },
  variantName(variant) {
    const [subject = '', seconds, list] = variant.split(':');
    if (subject !== 'clock') return t('variant', { subject });
    const tables = list?.match(/\d+/g) ?? [];
    return t('variant.clock', {
      seconds: Number(seconds),
      count: tables.length,
      tables: formatList(tables, 'unit'),
    });
  },
  scoreName: (score) => t('score', { score }),
  soloScoreName: ({ score, answers }) => t('outOf', { score, asked: answers.length }),
};
