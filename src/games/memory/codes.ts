import { deal } from '../../../machines/memory/cards.ts';
import { PAIRS } from '../../../machines/memory/levels.ts';
import type { MemoryState } from '../../../machines/memory/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { CODED_SEEDS, seedRandom } from '../../../machines/shared/random.ts';
import type { CodeFormat } from '../../challenges/challenger.ts';
import { builtInQuestions, EDITION_CHOICES, editionAt, latestEditionOf } from '../../challenges/editions.ts';
import { refusal } from '../../challenges/refusals.ts';
import type { Deal } from './challenge-deal.ts';
import { choosePictures } from './deck-pictures.ts';

// These formats never change, so they have lists of their own. A new level or theme goes at the end of its list.

const LEVELS = ['tiny', 'small', 'easy', 'medium', 'hard', 'insane'] as const;
const LEVEL_CHOICES = 16;
// prettier-ignore
const THEMES = ['animals', 'vehicles', 'food', 'farm', 'sea', 'toys', 'clothes', 'outside', 'dice', 'times'] as const;
const THEME_CHOICES = 64;

function known<T>(list: readonly T[], place: number): T {
  if (place >= list.length) throw refusal('newer');
  return at(list, place);
}

const withTheme: CodeFormat<Deal, MemoryState> = {
  letter: 'M',
  sizes: [CODED_SEEDS, LEVEL_CHOICES, THEME_CHOICES],
  numbersFor: ({ state: { options }, seed }) => [
    seed,
    LEVELS.indexOf(options.level),
    THEMES.indexOf(options.theme),
  ],
  dealFor([seed = 0, levelPlace = 0, themePlace = 0]) {
    const [level, theme] = [known(LEVELS, levelPlace), known(THEMES, themePlace)];
    return { level, theme, cards: deal(seedRandom(seed), level, { theme })[0] };
  },
};

const withDeck: CodeFormat<Deal, MemoryState> = {
  letter: 'N',
  sizes: [CODED_SEEDS, LEVEL_CHOICES, EDITION_CHOICES],
  numbersFor: ({ state: { options }, seed }) => [
    seed,
    LEVELS.indexOf(options.level),
    options.deck && latestEditionOf(options.deck.id),
  ],
  async dealFor([seed = 0, levelPlace = 0, editionPlace = 0]) {
    const level = known(LEVELS, levelPlace);
    const { deckId, questions: listed } = editionAt(editionPlace);
    const ids = listed.map(({ id }) => id);
    const {
      deck: { category },
      questions,
    } = await builtInQuestions(deckId, ids);
    const pictures = choosePictures(questions, seedRandom(seed, 'pictures')).slice(0, PAIRS[level]);
    const faces = { theme: THEMES[0], deck: { id: deckId, name: category, pictures, photos: [] } };
    return { level, ...faces, cards: deal(seedRandom(seed), level, faces)[0] };
  },
};

export const codes = [withTheme, withDeck];
