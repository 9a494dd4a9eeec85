import type { Profile, Task } from '../../storage/schema.ts';
import type { Tables } from '../../storage/tables.ts';
import { assignmentsOf, isPlayable, type Assignment, type Supplies } from '../assignments.ts';
import { doneIn } from '../done.ts';
import type { Pupil } from './pupils.ts';

/** How one child stands with one part of a task. */
export interface Mark extends Assignment {
  status: 'done' | 'waiting' | 'barred';
  doneAt?: number;
  /** Of the first match that finished it. Missing if that result cannot be read. */
  score?: { right: number; asked: number };
}

export interface TaskReport {
  task: Task;
  /** For each child whom it is for. */
  rows: { child: Profile; marks: Mark[] }[];
}

async function readMark(tables: Tables, assignment: Assignment, { totals }: Pupil): Promise<Mark> {
  const done = doneIn(totals, assignment.key);
  if (!done) return { ...assignment, status: isPlayable(assignment) ? 'waiting' : 'barred' };
  const result = await tables.get('results', done.resultId);
  const seat = result?.seats.find(({ profileId }) => profileId === assignment.child.id);
  const score = seat && { right: seat.score, asked: seat.answers.length };
  return { ...assignment, status: 'done', doneAt: done.at, score };
}

const isDone = ({ status }: Mark): boolean => status === 'done';

/** It reads one result for each part that a child has done. */
export async function readReport(
  tables: Tables,
  task: Task,
  pupils: Pupil[],
  supplies: Supplies,
): Promise<TaskReport> {
  const rows = await Promise.all(
    pupils.map(async (pupil) => ({
      child: pupil.child,
      marks: await Promise.all(
        assignmentsOf(task, pupil.child, supplies).map((assignment) => readMark(tables, assignment, pupil)),
      ),
    })),
  );
  // A child who came after it was closed never had it to do.
  const { closedAt = Infinity } = task;
  return {
    task,
    rows: rows.filter(({ child, marks }) =>
      marks.some((mark) => isDone(mark) || child.createdAt <= closedAt),
    ),
  };
}

/** A child who has done all that they are able to has done the task. */
export function hasFinished({ marks }: TaskReport['rows'][number]): boolean {
  return marks.some(isDone) && marks.every(({ status }) => status !== 'waiting');
}
