import { deckName } from '../i18n/deck-name.ts';
import { formatList, formatNumber } from '../i18n/format.ts';
import type { Task, TaskPart } from '../storage/schema.ts';
import { tablesOf } from '../storage/tasks.ts';
import { t } from './text.ts';

/** Such as "7 and 8 times tables". */
export function tablesName(tables: number[]): string {
  return t('tables', { count: tables.length, tables: formatList(tables.map(formatNumber)) });
}

/** A deck's name is a user's text. */
export function partName(task: Pick<Task, 'tables' | 'deck'>, part: TaskPart): string {
  if (part === 'tables') return tablesName(tablesOf(task));
  return task.deck ? deckName(task.deck.id, task.deck.name) : '';
}
