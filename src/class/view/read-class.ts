import { listDecks, type DeckListing } from '../../decks/decks.ts';
import type { GameTile } from '../../match/tile.ts';
import type { Tables } from '../../storage/tables.ts';
import { isOpen, listTasks } from '../../storage/tasks.ts';
import type { TaskGame } from '../game-task.ts';
import { readPupils, type Pupil } from './pupils.ts';
import { readReport, type TaskReport } from './task-reports.ts';

export interface ClassRecord {
  pupils: Pupil[];
  decks: DeckListing[];
  /** The latest set first. */
  open: TaskReport[];
  /** The latest closed first. */
  closed: TaskReport[];
}

export async function readClass(
  tables: Tables,
  tiles: GameTile[],
  games: TaskGame[],
  mostClosed = Infinity,
): Promise<ClassRecord> {
  const [pupils, decks, tasks] = await Promise.all([
    readPupils(tables, tiles, Date.now()),
    listDecks(tables),
    listTasks(tables),
  ]);
  const closed = tasks
    .filter((task) => !isOpen(task))
    .sort((a, b) => Number(b.closedAt) - Number(a.closedAt))
    .slice(0, mostClosed);
  const reports = await Promise.all(
    [...tasks.filter(isOpen), ...closed].map((task) => readReport(tables, task, pupils, { games, decks })),
  );
  return {
    pupils,
    decks,
    open: reports.filter(({ task }) => isOpen(task)),
    closed: reports.filter(({ task }) => !isOpen(task)),
  };
}
