import { own } from '../lib/records.ts';
import { fits } from '../lib/shape.ts';
import type { Totals } from '../storage/schema.ts';

export type Done = NonNullable<Totals['tasksDone']>[string];

/** The first match that finished this part of a task, in any of these games. */
export function doneIn(totals: Pick<Totals, 'tasksDone'>[], partKey: string): Done | undefined {
  return totals
    .map(({ tasksDone }) => own<Done>(Object(tasksDone), partKey))
    .find((done) => fits(done, { at: 'time', resultId: 'string' }));
}
