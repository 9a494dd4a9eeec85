import type { Contents } from '../../backup/contents.ts';
import { sentProfile } from '../../backup/parcel/sent-profile.ts';
import { packDecks } from '../../decks/pack.ts';
import { DAY_MS } from '../../lib/dates.ts';
import { own } from '../../lib/records.ts';
import { ALL_GAMES, profileIdsIn, readHistory } from '../../storage/results.ts';
import { taskPartKey, type Result, type Task } from '../../storage/schema.ts';
import { listRows, type Tables } from '../../storage/tables.ts';
import { isOpen, partsOf } from '../../storage/tasks.ts';

/** Long enough for every tablet to hear of it, even over a summer holiday. */
const CLOSED_TASK_MS = 90 * DAY_MS;
const RESULTS_AT_A_TIME = 200;

/** A parcel that is part of a backup. */
export interface Packed {
  kind: 'task' | 'class' | 'results';
  body: Partial<Contents>;
}

const decksOf = (tables: Tables, tasks: Task[]): ReturnType<typeof packDecks> =>
  packDecks(
    tables,
    tasks.flatMap(({ deck }) => deck?.id ?? []),
  );

export async function packTask(tables: Tables, task: Task): Promise<Packed> {
  return { kind: 'task', body: { tasks: [task], ...(await decksOf(tables, [task])) } };
}

async function resultsThatDid(tables: Tables, tasks: Task[]): Promise<Result[]> {
  const parts = tasks.flatMap((task) => partsOf(task).map((part) => taskPartKey(task.id, part)));
  const ids = (await listRows(tables, 'totals')).flatMap(({ tasksDone = {} }) =>
    parts.flatMap((part) => own(tasksDone, part)?.resultId ?? []),
  );
  const results = await Promise.all([...new Set(ids)].map((id) => tables.get('results', id)));
  return results.filter((result) => result !== undefined);
}

/** The children and their tasks, with the matches that did them, so that no tablet asks a child twice. */
export async function packClass(tables: Tables, now: number): Promise<Packed> {
  const profiles = (await listRows(tables, 'profiles')).map((profile) => sentProfile(profile, 'class'));
  const tasks = (await listRows(tables, 'tasks')).filter(
    ({ closedAt = now }) => now - closedAt < CLOSED_TASK_MS,
  );
  const open = tasks.filter(isOpen);
  const [decks, results] = [await decksOf(tables, open), await resultsThatDid(tables, open)];
  return { kind: 'class', body: { profiles, tasks, ...decks, results } };
}

async function* resultsSince(tables: Tables, profileId: string, since: number): AsyncGenerator<Result> {
  let after: string | undefined;
  do {
    const { results, next } = await readHistory(tables, profileId, ALL_GAMES, RESULTS_AT_A_TIME, after);
    for (const result of results) {
      if (result.endedAt < since) return;
      yield result;
    }
    after = next;
  } while (after);
}

/** Every match that has ended since then or did an open task, and who played them. */
export async function packResults(tables: Tables, since: number): Promise<Packed> {
  const everyone = await listRows(tables, 'profiles');
  const forTasks = await resultsThatDid(tables, (await listRows(tables, 'tasks')).filter(isOpen));
  const byId = new Map(forTasks.map((result) => [result.id, result]));
  for (const { id } of everyone) {
    for await (const result of resultsSince(tables, id, since)) byId.set(result.id, result);
  }
  const results = [...byId.values()];
  const played = new Set(results.flatMap(profileIdsIn));
  const profiles = everyone.filter(({ id }) => played.has(id)).map((one) => sentProfile(one, 'results'));
  return { kind: 'results', body: { profiles, results } };
}
