import { catalogue } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { beating, finishing, missingNone } from '../../room/goals.ts';
import type { Goal, Move, Toy } from '../../room/toy.ts';
import english from './messages/toys.en.json' with { type: 'json' };
import pictures from './toys.pictures.json';

const t = catalogue(english);

function toy(id: keyof typeof pictures, move: Move, goal: Goal, avatar?: string): Toy {
  return { id, name: () => t(`name.${id}`), picture: pictures[id], move, goal, avatar };
}

const PRODUCTS = 5;
const SQUARES = 90;

const finish = (count: number): Goal => finishing(count, (wording) => t(`finish.${wording}`, { count }));
const beat = (level: string): Goal => beating(level, (wording) => t(`beat.${wording}`, { level }));
const perfect = missingNone(PRODUCTS, (wording) => t(`perfect.${wording}`, { count: PRODUCTS }));

const fullGrid: Goal = {
  words: (wording) => t(`squares.${wording}`, { count: SQUARES }),
  mark: () => formatNumber(SQUARES + 1),
  needed: SQUARES + 1,
  reached: ({ variants }) => Math.max(0, ...Object.values(variants).map(({ best }) => best ?? 0)),
};

export const toys: Toy[] = [
  toy('abacus', 'ring', finish(1)),
  toy('jigsaw', 'spin', finish(3)),
  toy('kite', 'float', perfect),
  toy('racing-car', 'drive', beat('easy')),
  toy('t-rex', 'stomp', finish(10), 't-rex'),
  toy('helicopter', 'float', beat('medium')),
  toy('dragon', 'grow', beat('hard'), 'dragon-face'),
  toy('castle', 'grow', fullGrid),
];
