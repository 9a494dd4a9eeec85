import type { Task } from '../../storage/schema.ts';
import { bestOfEach } from './choose.ts';

/** A task is never edited or opened again, so the copy that was closed first stands. */
export function mergeTasks(copies: Task[]): Task[] {
  return bestOfEach(
    copies,
    ({ id }) => id,
    ({ closedAt }) => [Number(closedAt !== undefined), -(closedAt ?? 0)],
  );
}
