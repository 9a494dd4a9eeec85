import { catalogue } from '../../i18n/catalogue.ts';
import type { GameTile } from '../../match/tile.ts';
import english from './messages/tile.en.json' with { type: 'json' };
import pictures from './tile.pictures.json';

const t = catalogue(english);

export const tile: GameTile = {
  id: 'trivia',
  order: 5,
  title: () => t('title'),
  tagline: () => t('tagline'),
  picture: pictures.tile,
  accent: 'sky',
  hasDice: false,
  teaches: ['quiz'],
  underFives: 'offered',
};
