import type { IDBPDatabase } from 'idb';

export function addTasks({ database }: { database: IDBPDatabase }): void {
  database.createObjectStore('tasks');
}
