import { catalogue } from '../../i18n/catalogue.ts';
import { formatList, formatTimes } from '../../i18n/format.ts';
import type { GameCard } from '../../match/card.ts';
import english from './messages/card.en.json' with { type: 'json' };
import { tile } from './tile.ts';

const t = catalogue(english);

export const card: GameCard = {
  ...tile,
  endings: {
    time: { name: () => t('ending.time') },
    forfeits: { name: () => t('ending.forfeits') },
    filled: { name: () => t('ending.filled') },
    'most-squares': { name: () => t('ending.most-squares'), isApart: true },
  },
  variantName(variant) {
    const [known, mode = '', rows, columns, most, tables] =
      /^(?:(\w+)-)?(\d+)x(\d+)(-most)?(?:-tables-([\d-]+))?$/.exec(variant) ?? [];
    if (!known) return variant;
    const labels = [t('variant', { mode, size: formatTimes([Number(rows), Number(columns)]) })];
    if (most) labels.push(t('ending.most-squares'));
    if (tables) labels.push(t('tables', { list: formatList(tables.split('-')) }));
    return formatList(labels, 'unit');
  },
  scoreName: (score) => t('score', { score }),
  soloScoreName: ({ score, counts: { stars } }) =>
    stars ? t('stars', { score, stars }) : t('score', { score }),
};
