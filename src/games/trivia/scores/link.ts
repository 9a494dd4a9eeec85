import { observable } from '../../../lib/observable.ts';
import type { Tables } from '../../../storage/tables.ts';

// The little that Trivia needs to know about a linked file before fetching the code that handles one.

export const LINK_KEY = 'scores-file';

/** The File System Access API's additions, which not every browser has. */
export interface LinkedFile extends FileSystemFileHandle {
  queryPermission(access: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(access: { mode: 'readwrite' }): Promise<PermissionState>;
}

interface LinkTrouble {
  message: string;
  needsPermission?: boolean;
}

/** Why the linked file is not up to date. */
export const linkTrouble = observable<LinkTrouble | null>(null);

export const canLink = (): boolean => 'showOpenFilePicker' in window;

export async function readLink(tables: Tables): Promise<LinkedFile | undefined> {
  return (await tables.get('device', LINK_KEY)) as LinkedFile | undefined;
}
