import { TIMES_TABLES } from '../../machines/shared/times-tables.ts';
import { write } from './database.ts';
import { newId, type Profile, type Task, type TaskPart } from './schema.ts';
import { listRows, type Tables } from './tables.ts';

/** A task may have been set on a device that knows the child by another id. */
export function isFor({ children }: Task, { id, aliases }: Pick<Profile, 'id' | 'aliases'>): boolean {
  if (!Array.isArray(children)) return children === 'everyone';
  return [id, aliases].flat().some((known) => children.includes(known as string));
}

/** Those of its tables that can be played, each once and in order. */
export function tablesOf({ tables }: Pick<Task, 'tables'>): number[] {
  return TIMES_TABLES.filter((table) => tables.includes(table));
}

export function partsOf(task: Pick<Task, 'tables' | 'deck'>): TaskPart[] {
  return [
    ...(tablesOf(task).length > 0 ? (['tables'] as const) : []),
    ...(task.deck ? (['deck'] as const) : []),
  ];
}

export const isOpen = ({ closedAt }: Task): boolean => closedAt === undefined;

/** Closed ones too, the latest set first. */
export async function listTasks(tables: Tables): Promise<Task[]> {
  return (await listRows(tables, 'tasks')).sort((a, b) => b.setAt - a.setAt);
}

export async function addTask(work: Pick<Task, 'tables' | 'deck' | 'children'>): Promise<Task> {
  const task: Task = { ...work, id: newId(), setAt: Date.now() };
  await write(async (tables) => tables.put('tasks', task.id, task));
  return task;
}

/** Takes it off the children's home screens, for good. What they did for it is kept. */
export function closeTask(id: string): Promise<void> {
  const closedAt = Date.now();
  return write(async (tables) => {
    const task = await tables.get('tasks', id);
    if (task && isOpen(task)) tables.put('tasks', id, { ...task, closedAt });
  });
}
