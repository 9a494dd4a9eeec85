import { deckPrefix } from '../../../machines/shared/items.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { finishing, missingNone } from '../../room/goals.ts';
import type { Goal, Move, Toy } from '../../room/toy.ts';
import english from './messages/toys.en.json' with { type: 'json' };
import pictures from './toys.pictures.json';

const t = catalogue(english);

function toy(id: keyof typeof pictures, move: Move, goal: Goal, avatar?: string): Toy {
  return { id, name: () => t(`name.${id}`), picture: pictures[id], move, goal, avatar };
}

const ROUND = 10;
/** Not read from the deck: if it ever grew, that would take its toy away. */
const DECK_SIZE = 30;

type DeckId = 'animals' | 'body' | 'nature' | 'numbers' | 'science' | 'space' | 'words' | 'world';

const finish = (count: number): Goal => finishing(count, (wording) => t(`finish.${wording}`, { count }));
const perfect = missingNone(ROUND, (wording) => t(`perfect.${wording}`, { count: ROUND }));

/** Every question right at least once, over as many rounds as it takes. */
function master(id: DeckId): Goal {
  return {
    words: (wording) => t(`deck.${wording}`, { count: DECK_SIZE, deck: t(`deckName.${id}`) }),
    mark: () => formatNumber(DECK_SIZE),
    needed: DECK_SIZE,
    reached: (_, timesRight) =>
      [...timesRight.keys()].filter((item) => item.startsWith(deckPrefix(id))).length,
  };
}

export const toys: Toy[] = [
  toy('trumpet', 'ring', finish(1)),
  toy('rocket', 'launch', finish(3)),
  toy('monster', 'stomp', perfect, 'alien-monster'),
  toy('giraffe', 'grow', master('animals')),
  toy('drum', 'ring', master('body')),
  toy('hedgehog', 'spin', master('nature')),
  toy('yo-yo', 'spin', master('numbers')),
  toy('magnet', 'ring', master('science')),
  toy('alien', 'vanish', master('space'), 'alien'),
  toy('parrot', 'hop', master('words')),
  toy('sailing-boat', 'rock', master('world')),
];
