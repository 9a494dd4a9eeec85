import type { QuizLevel } from '../../machines/shared/deck.ts';
import type { GameTile } from '../match/tile.ts';
import type { Profile, Task, TaskPart } from '../storage/schema.ts';

/** What one child is to play, within what a grown-up has set for them. */
export interface Brief {
  task: Task;
  child: Profile;
  /** Those of the task's tables that the child may have. */
  tables: number[];
  /** No question may be harder. */
  hardest?: QuizLevel;
}

/** A solo match, as `startMatch` takes it. */
export interface Round<Options, State> {
  plan: Options;
  arrange?: (dealt: State) => unknown;
}

/** A game's `task.ts`. Home and the class view read it, so it leaves the game's own code to `round`. */
export interface GameTask {
  part: TaskPart;
  /** For a deck: how many questions a child is asked, at most. */
  questionsFrom?(deckSize: number): number;
  /** For a deck: the hardest level for this child, if their age or a grown-up limits it. */
  hardestFor?(child: Profile): QuizLevel | undefined;
  /** The tiles are every game's. */
  round(brief: Brief, tiles: GameTile[]): Promise<Round<unknown, never>>;
}

export type TaskGame = GameTask & { tile: GameTile };
