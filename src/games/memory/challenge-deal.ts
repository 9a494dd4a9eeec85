import * as v from 'valibot';
import { THEMES, type Card, type Faces } from '../../../machines/memory/cards.ts';
import { LEVELS, PAIRS, type Level } from '../../../machines/memory/levels.ts';
import { cardSchema, isADeal } from '../../../machines/memory/save.ts';
import { MAX_PICTURE_COUNT, type Picture } from '../../../machines/shared/deck.ts';
import { listOf, wholeNumber } from '../../../machines/shared/save.ts';
import { photosSchema } from '../../challenges/photos.ts';
import { LONGEST_TEXT } from '../../quiz-files/limits.ts';

const text = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_TEXT));
const picture = v.object({
  image: text,
  description: text,
  count: v.optional(wholeNumber(1, MAX_PICTURE_COUNT)),
});

export interface Deal {
  level: Level;
  theme: Faces['theme'];
  /** Only the pictures that are on the cards. A built-in deck has its `id`. */
  deck?: { id?: string; name: string; pictures: Picture[]; photos: string[] };
  cards: Card[];
}

export const dealSchema: v.GenericSchema<unknown, Deal> = v.pipe(
  v.object({
    level: v.picklist(LEVELS),
    theme: v.picklist(THEMES),
    deck: v.optional(
      v.object({
        id: v.optional(text),
        name: text,
        pictures: listOf(picture, 1, PAIRS.insane),
        photos: photosSchema,
      }),
    ),
    cards: listOf(cardSchema, 1, 2 * PAIRS.insane),
  }),
  v.check(({ level, deck }) => !deck || deck.pictures.length === PAIRS[level]),
  v.check(({ cards, ...options }) => isADeal({ cards, options })),
);
