import type { IDBPDatabase } from 'idb';

export function addImages({ database }: { database: IDBPDatabase }): void {
  database.createObjectStore('images');
}
