import type { Card, Theme } from '../../../machines/memory/cards.ts';
import type { Level } from '../../../machines/memory/levels.ts';
import { counted, formatNumber, isolated } from '../../i18n/format.ts';
import type { PictureName } from './faces.ts';

const levels: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard', insane: 'Insane' };

const themes: Record<Theme, string> = {
  animals: 'Animals',
  vehicles: 'Vehicles',
  food: 'Food',
  dice: 'Dice',
  times: 'Times',
};

const pictures: Record<PictureName, string> = {
  fox: 'fox',
  frog: 'frog',
  panda: 'panda',
  pig: 'pig',
  whale: 'whale',
  lion: 'lion',
  elephant: 'elephant',
  dog: 'dog',
  butterfly: 'butterfly',
  chick: 'chick',
  octopus: 'octopus',
  ladybird: 'ladybird',
  car: 'car',
  bus: 'bus',
  lorry: 'lorry',
  tractor: 'tractor',
  train: 'train',
  plane: 'plane',
  helicopter: 'helicopter',
  rocket: 'rocket',
  boat: 'boat',
  bicycle: 'bicycle',
  scooter: 'scooter',
  saucer: 'flying saucer',
  apple: 'apple',
  banana: 'banana',
  grapes: 'grapes',
  watermelon: 'watermelon',
  carrot: 'carrot',
  broccoli: 'broccoli',
  pizza: 'pizza',
  cheese: 'cheese',
  biscuit: 'biscuit',
  iceCream: 'ice cream',
  cake: 'cake',
  egg: 'egg',
};

const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export const text = {
  levels,
  themes,
  pictures,
  numeral: ({ value }: Card): string => formatNumber(value),
  dice: ({ value }: Card): string => counted(value, 'dot'),
  times: ({ parts }: Card): string => parts.map(formatNumber).join(' × '),

  level: 'Level',
  theme: 'Theme',
  levelIs: (level: Level): string => `Level: ${levels[level]}`,
  fixedLevelIs: (level: Level): string => `Level: ${levels[level]}, set by a grown-up`,
  fixedLevel: 'Level, set by a grown-up',
  themeIs: (theme: Theme): string => `Theme: ${themes[theme]}`,
  cardCount: (count: number): string => counted(count, 'card'),
  play: 'Play',
  restart: 'Restart',
  controls: 'Game controls',

  board: 'Cards',
  card: (index: number, showing: string): string => `Card ${index + 1}, ${showing}`,
  faceDown: 'face down',
  matched: (name: string): string => `${name}, matched`,
  turns: 'Turns',
  best: 'Best',
  pairs: (count: number): string => counted(count, 'pair'),
  stars: (count: number, most: number): string => `${count} of ${most} stars`,

  prompt: {
    tap: 'Tap a card.',
    yourGo: (name: string): string => `Tap a card, ${isolated(name)}.`,
    findTwin: (name: string): string => `${sentence(name)}. Find its match.`,
    pair: (name: string, left: number): string => `A pair: ${name}!${left > 0 ? ` ${left} to go.` : ''}`,
    anotherGo: (name: string): string => `A pair: ${name}! Go again.`,
    differ: (first: string, second: string): string => `${sentence(first)} and ${second}.`,
    tryAgain: 'Try again.',
    next: (name: string): string => `Next: ${isolated(name)}.`,
  },

  win: {
    title: 'Well done!',
    newBest: 'New best!',
    trophy: 'Trophy',
    solo: (pairs: number, turns: number): string => `${counted(pairs, 'pair')} in ${counted(turns, 'turn')}.`,
  },

  help: [
    'Tap two cards to turn them over. That is one turn.',
    'Two that match stay up. The others turn back, so remember them!',
    'Find every pair. Fewer turns earn more stars.',
    'With a friend, a pair earns another go. The most pairs wins.',
  ],
};
