import { LEVELS, MAX_STARS, type Level } from '../../../machines/memory/levels.ts';
import type { MemoryOptions } from '../../../machines/memory/rules.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import type { GameCard, GameSetting, Levels } from '../../match/card.ts';
import pictures from './card.pictures.json';
import { LEVEL_ACCENTS, LevelPicture } from './LevelPicture.tsx';
import english from './messages/card.en.json' with { type: 'json' };
import { tile } from './tile.ts';

const t = catalogue(english);

/** What starts the variant of a match for two. */
const FRIEND = 'friend-';

export const levelName = (level: Level): string => t(`level.${level}`);

const levels: Levels<MemoryOptions> = {
  all: LEVELS.map((id) => ({ id, name: () => levelName(id), accent: LEVEL_ACCENTS[id] })),
  Picture: LevelPicture as Levels['Picture'],
  of: ({ level }) => level,
  applyTo: (options, level) => ({ ...options, level: level as Level }),
};

/** How long two cards that differ stay up, in milliseconds. */
export const peekSetting: GameSetting = {
  key: 'peekMs',
  legend: () => t('peek'),
  usual: 1200,
  min: 300,
  max: 5000,
  choices: [
    { value: 700, name: () => t('peek.quick'), picture: pictures.quick },
    { value: 1200, name: () => t('peek.steady'), picture: pictures.steady },
    { value: 2500, name: () => t('peek.slow'), picture: pictures.slow },
  ],
};

export const card: GameCard = {
  ...tile,
  endings: {
    cleared: { name: () => t('ending.cleared'), isUnopposed: true },
    'most-pairs': { name: () => t('ending.most-pairs') },
  },
  variantName(variant) {
    const level = LEVELS.find((known) => known === variant.replace(FRIEND, ''));
    if (!level) return variant;
    return variant === level ? levelName(level) : t('withFriend', { level: levelName(level) });
  },
  scoreName: (score, variant) => (variant.startsWith(FRIEND) ? t('pairs', { score }) : t('stars', { score })),
  // Stars are only given for a cleared table.
  soloScoreName: ({ outcome, score, counts }) =>
    outcome === 'abandoned' ? t('pairs', { score: counts.pairs ?? 0 }) : t('stars', { score }),
  levels,
  mostStars: MAX_STARS,
  setting: peekSetting,
};
