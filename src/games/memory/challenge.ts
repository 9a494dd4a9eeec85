import * as v from 'valibot';
import type { DeckTheme } from '../../../machines/memory/cards.ts';
import { PAIRS } from '../../../machines/memory/levels.ts';
import type { MemoryOptions, MemoryState } from '../../../machines/memory/rules.ts';
import { at, sum } from '../../../machines/shared/list.ts';
import { distinctPictures } from '../../../machines/shared/pictures.ts';
import { seedRandom } from '../../../machines/shared/random.ts';
import { wholeNumber } from '../../../machines/shared/save.ts';
import type { Challenger, Played, Rival } from '../../challenges/challenger.ts';
import { latestEditionOf } from '../../challenges/editions.ts';
import { imagesFrom, photosFor } from '../../challenges/photos.ts';
import { refusalByGrownUp } from '../../challenges/refusals.ts';
import { loadDeck } from '../../decks/decks.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { isolated } from '../../i18n/isolate.ts';
import { breaksFixedLevel } from '../../match/fixed-level.ts';
import { settingValue } from '../../match/game-setting.ts';
import { profileSeat } from '../../match/seating.ts';
import { card, levelName, peekSetting } from './card.ts';
import { dealSchema, type Deal } from './challenge-deal.ts';
import { codes } from './codes.ts';
import { withSpares } from './deck-pictures.ts';
import { game } from './index.ts';
import english from './messages/challenge.en.json' with { type: 'json' };
import { BORROWED, listingOf } from './themes.ts';

const t = catalogue(english);

const MOST_TURNS = 100_000;

const isBuiltInDeck = (id = ''): boolean => latestEditionOf(id) !== undefined;

async function dealOf({ state: { options, cards } }: Played<MemoryState>): Promise<Deal> {
  const { level, theme, deck } = options;
  if (!deck) return { level, theme, cards };
  const { id, name } = deck;
  const pictures = deck.pictures.slice(0, PAIRS[level]);
  const photos = await photosFor(pictures);
  return { level, theme, deck: { ...(isBuiltInDeck(id) && { id }), name, pictures, photos }, cards };
}

/** A built-in deck is named, and its pictures described, in the language of whoever plays. */
async function themeFrom({ id = '', name, pictures: sent }: NonNullable<Deal['deck']>): Promise<DeckTheme> {
  const deck = isBuiltInDeck(id) ? await loadDeck(id).catch(() => undefined) : undefined;
  const own = distinctPictures(deck?.questions ?? []);
  const pictures = sent.map(
    (picture) =>
      own.find(({ image, count }) => image === picture.image && count === picture.count) ?? picture,
  );
  return {
    id: isBuiltInDeck(id) ? id : BORROWED,
    name: deck?.category ?? name,
    cover: at(pictures, 0),
    pictures: withSpares(pictures, seedRandom(0)),
  };
}

export const challenger: Challenger<Deal, Rival, MemoryState> = {
  game,
  dealSchema,
  rivalSchema: v.object({ score: wholeNumber(1, MOST_TURNS) }),
  isPossible: ({ level }, { score }) => score >= PAIRS[level],
  codes,
  dealOf,
  // Two friends count their turns together, as they do for their stars.
  rivalOf: ({ state }) => ({ score: sum(state.turns) }),
  async invite({ level, theme, deck, cards }, player) {
    const peekMs = settingValue(peekSetting);
    const options: MemoryOptions = { level, theme, peekMs, ...(deck && { deck: await themeFrom(deck) }) };
    if (breaksFixedLevel(card, options, [profileSeat(player)])) throw refusalByGrownUp('level', card);
    return {
      choices: [levelName(level), isolated(listingOf(options).name)],
      note: t('fewest'),
      options,
      arrange: (dealt) => ({ ...dealt, cards }),
      images: deck && imagesFrom(deck.photos, deck.pictures),
    };
  },
  scoreOf: ({ turns }) => sum(turns),
  scoreName: (score) => t('turns', { score }),
  fewerWins: true,
};
