import { listDecks } from '../../decks/decks.ts';
import type { Profile } from '../../storage/schema.ts';
import type { Tables } from '../../storage/tables.ts';
import { isFor, isOpen, listTasks } from '../../storage/tasks.ts';
import { readTotals } from '../../storage/totals.ts';
import { assignmentsOf, isPlayable, type Assignment } from '../assignments.ts';
import { doneIn } from '../done.ts';
import type { TaskGame } from '../game-task.ts';

/** What the child has still to do, and can. The latest task comes first. */
export async function readToDo(tables: Tables, child: Profile, games: TaskGame[]): Promise<Assignment[]> {
  const tasks = (await listTasks(tables)).filter((task) => isOpen(task) && isFor(task, child));
  const decks = tasks.some(({ deck }) => deck) ? await listDecks(tables) : [];
  const totals = await Promise.all(games.map(({ tile }) => readTotals(tables, child.id, tile.id)));
  return tasks
    .flatMap((task) => assignmentsOf(task, child, { games, decks }))
    .filter((assignment) => isPlayable(assignment) && !doneIn(totals, assignment.key));
}
