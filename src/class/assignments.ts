import type { DeckListing } from '../decks/decks.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import { learningOf } from '../match/learning.ts';
import { taskPartKey, type Profile, type Task } from '../storage/schema.ts';
import { isFor, partsOf, tablesOf } from '../storage/tasks.ts';
import type { Brief, TaskGame } from './game-task.ts';

/** These keep a child from a part of a task. */
const OBSTACLES = ['noDeck', 'hidden', 'otherTables', 'tooHard'] as const;

/** With the last two, a child plays less than the whole of it. */
export type Limit = (typeof OBSTACLES)[number] | 'fewerTables' | 'fewerQuestions';

/** One part of a task, as one child has it. */
export interface Assignment extends Brief {
  /** See `taskPartKey`. */
  key: string;
  game: TaskGame;
  limit?: Limit;
}

/** What a device has to play tasks with. */
export interface Supplies {
  games: TaskGame[];
  decks: Pick<DeckListing, 'id' | 'category' | 'size' | 'levels'>[];
}

export const isPlayable = ({ limit }: Assignment): boolean => !OBSTACLES.some((one) => one === limit);

function limitOn(
  { task, child, tables, hardest = 3 }: Brief,
  game: TaskGame,
  { decks }: Supplies,
): Limit | undefined {
  const deck = decks.find(({ id }) => id === task.deck?.id);
  if (game.part === 'deck' && !deck?.size) return 'noDeck';
  if (isHiddenFor(child, game.tile)) return 'hidden';
  if (game.part === 'tables') {
    if (tables.length === 0) return 'otherTables';
    return tables.length < tablesOf(task).length ? 'fewerTables' : undefined;
  }
  if (!deck?.levels.some((level) => level > hardest)) return undefined;
  return deck.levels.some((level) => level <= hardest) ? 'fewerQuestions' : 'tooHard';
}

/** The game for each part of the task, in the order of the parts. */
export function gamesFor(task: Pick<Task, 'tables' | 'deck'>, games: TaskGame[]): TaskGame[] {
  return partsOf(task).flatMap((part) => games.find((game) => game.part === part) ?? []);
}

/** None if the task is for others. A task never lifts what a grown-up has set. */
export function assignmentsOf(task: Task, child: Profile, supplies: Supplies): Assignment[] {
  if (!isFor(task, child)) return [];
  const allowed = learningOf(child).tables;
  const tables = tablesOf(task).filter((table) => allowed.length === 0 || allowed.includes(table));
  return gamesFor(task, supplies.games).map((game) => {
    const brief = { task, child, tables, hardest: game.hardestFor?.(child) };
    return { ...brief, key: taskPartKey(task.id, game.part), game, limit: limitOn(brief, game, supplies) };
  });
}
