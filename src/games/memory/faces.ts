import type { Card, Faces, Theme } from '../../../machines/memory/cards.ts';
import { at } from '../../../machines/shared/list.ts';
import { formatNumber, formatTimes } from '../../i18n/format.ts';
import { isolatedWhole } from '../../i18n/isolate.ts';
import type pictures from './built-in.pictures.json';
import { t } from './text.ts';

type PictureName = keyof typeof pictures;

/** A saved card holds an index into its theme's list, so the order must stay. */
// prettier-ignore
export const THEME_PICTURES: Partial<Record<Theme, PictureName[]>> = {
  animals: ['fox', 'frog', 'panda', 'pig', 'whale', 'lion', 'elephant', 'dog', 'butterfly', 'chick', 'octopus', 'ladybird'],
  vehicles: ['car', 'bus', 'lorry', 'tractor', 'train', 'plane', 'helicopter', 'rocket', 'boat', 'bicycle', 'scooter', 'saucer'],
  food: ['apple', 'banana', 'grapes', 'watermelon', 'carrot', 'broccoli', 'pizza', 'cheese', 'biscuit', 'iceCream', 'cake', 'egg'],
  farm: ['cow', 'horse', 'sheep', 'chicken', 'duck', 'goat', 'rabbit', 'cat', 'mouse', 'pig', 'corn', 'tractor'],
  sea: ['fish', 'crab', 'dolphin', 'shark', 'turtle', 'jellyfish', 'shell', 'penguin', 'ship', 'island', 'anchor', 'octopus'],
  toys: ['teddy', 'ball', 'balloon', 'kite', 'drum', 'jigsaw', 'robot', 'crayon', 'present', 'slide', 'trumpet', 'guitar'],
  clothes: ['shirt', 'dress', 'socks', 'hat', 'shoe', 'gloves', 'scarf', 'trousers', 'coat', 'glasses', 'crown', 'bag'],
  outside: ['sun', 'moon', 'rainbow', 'rain', 'tree', 'flower', 'snowman', 'mushroom', 'leaf', 'bee', 'snail', 'house'],
};

export function pictureOf(card: Card, theme: Theme): PictureName {
  return at(THEME_PICTURES[theme] ?? [], card.value);
}

/** What is on a card's face, in words. A name that opens a sentence has a form of its own. */
export function nameOf(card: Card, { theme, deck }: Faces, place: 'opening' | 'within' = 'within'): string {
  switch (card.kind) {
    case 'picture':
      if (deck) return isolatedWhole(at(deck.pictures, card.value).description);
      return t(`picture.${pictureOf(card, theme)}`, { place });
    case 'dice':
      return t('dots', { count: card.value });
    case 'times':
      return formatTimes(card.parts);
    case 'numeral':
      return formatNumber(card.value);
  }
}
