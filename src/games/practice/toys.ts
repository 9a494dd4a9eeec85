import { catalogue } from '../../i18n/catalogue.ts';
import { factsInBloom, factsOfTable } from '../../progress/growth.ts';
import { finishing } from '../../room/goals.ts';
import type { Goal, Move, Toy } from '../../room/toy.ts';
import english from './messages/toys.en.json' with { type: 'json' };
import pictures from './toys.pictures.json';

const t = catalogue(english);

function toy(id: keyof typeof pictures, move: Move, goal: Goal, avatar?: string): Toy {
  return { id, name: () => t(`name.${id}`), picture: pictures[id], move, goal, avatar };
}

const finish = (count: number): Goal => finishing(count, (wording) => t(`finish.${wording}`, { count }));

/** Met just when the table's bed in the garden is in full bloom. */
function know(table: number): Goal {
  return {
    words: (wording) => t(`table.${wording}`, { table }),
    mark: () => t('tableMark', { table }),
    needed: factsOfTable(table).length,
    reached: (_, timesRight) => factsInBloom(timesRight, table).length,
  };
}

/** A table's toy has its number in it: two wheels, six legs, nine lives, eleven in a team. */
export const toys: Toy[] = [
  toy('sunflower', 'grow', finish(1)),
  toy('snail', 'drive', finish(3)),
  toy('bicycle', 'drive', know(2)),
  toy('tuk-tuk', 'drive', know(3)),
  toy('tortoise', 'spin', know(4)),
  toy('star', 'spin', know(5)),
  toy('bee', 'float', know(6)),
  toy('rainbow', 'grow', know(7)),
  toy('octopus', 'hop', know(8), 'octopus'),
  toy('cat', 'hop', know(9)),
  toy('crab', 'drive', know(10)),
  toy('football', 'hop', know(11)),
  toy('alarm-clock', 'ring', know(12)),
];
