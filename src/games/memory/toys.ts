import { MAX_STARS, type Level } from '../../../machines/memory/levels.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { own } from '../../lib/records.ts';
import { finishing } from '../../room/goals.ts';
import type { Goal, Move, Toy } from '../../room/toy.ts';
import { levelName } from './card.ts';
import english from './messages/toys.en.json' with { type: 'json' };
import pictures from './toys.pictures.json';

const t = catalogue(english);

function toy(id: Exclude<keyof typeof pictures, 'stars'>, move: Move, goal: Goal, avatar?: string): Toy {
  return { id, name: () => t(`name.${id}`), picture: pictures[id], move, goal, avatar };
}

const finish = (count: number): Goal => finishing(count, (wording) => t(`finish.${wording}`, { count }));

function allStars(level: Level): Goal {
  return {
    words: (wording) => t(`stars.${wording}`, { count: MAX_STARS, level: levelName(level) }),
    picture: pictures.stars,
    mark: () => formatNumber(MAX_STARS),
    needed: MAX_STARS,
    reached: ({ variants }) => own(variants, level)?.best ?? 0,
  };
}

/** The first few come close together, and on any board, for a child who plays nothing else. */
export const toys: Toy[] = [
  toy('teddy', 'rock', finish(1)),
  toy('duck', 'rock', finish(2)),
  toy('balloon', 'float', finish(3)),
  toy('train', 'drive', finish(5)),
  toy('unicorn', 'hop', finish(8), 'unicorn'),
  toy('fire-engine', 'drive', finish(12)),
  toy('dinosaur', 'stomp', finish(20), 'sauropod'),
  toy('chick', 'hop', allStars('tiny')),
  toy('ladybird', 'spin', allStars('small')),
  toy('butterfly', 'float', allStars('easy')),
  toy('whale', 'hop', allStars('medium')),
  toy('elephant', 'stomp', allStars('hard')),
  toy('ghost', 'vanish', allStars('insane'), 'ghost'),
];
