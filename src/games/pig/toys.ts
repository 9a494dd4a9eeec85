import { catalogue } from '../../i18n/catalogue.ts';
import { beating, finishing } from '../../room/goals.ts';
import type { Goal, Move, Toy } from '../../room/toy.ts';
import english from './messages/toys.en.json' with { type: 'json' };
import pictures from './toys.pictures.json';

const t = catalogue(english);

function toy(id: keyof typeof pictures, move: Move, goal: Goal, avatar?: string): Toy {
  return { id, name: () => t(`name.${id}`), picture: pictures[id], move, goal, avatar };
}

const finish = (count: number): Goal => finishing(count, (wording) => t(`finish.${wording}`, { count }));
const beat = (level: string): Goal => beating(level, (wording) => t(`beat.${wording}`, { level }));

export const toys: Toy[] = [
  toy('piglet', 'hop', finish(1)),
  toy('tractor', 'drive', finish(3)),
  toy('sheep', 'hop', beat('easy')),
  toy('rocking-horse', 'rock', beat('steady')),
  toy('crown', 'spin', beat('perfect')),
];
