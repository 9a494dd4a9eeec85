import { useEffect } from 'preact/hooks';
import { read } from '../../../storage/database.ts';
import { observable } from '../../../lib/observable.ts';
import type { Tables } from '../../../storage/tables.ts';
import { text } from '../text.ts';

// The little that Trivia needs to know about a linked file before fetching the code that handles one.

export const LINK_KEY = 'scores-file';

/** The File System Access API's additions, which not every browser has. */
export interface LinkedFile extends FileSystemFileHandle {
  queryPermission(access: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(access: { mode: 'readwrite' }): Promise<PermissionState>;
}

export interface LinkTrouble {
  message: string;
  needsPermission?: boolean;
}

/** Why the linked file is not up to date. */
export const linkTrouble = observable<LinkTrouble | null>(null);

export const canLink = (): boolean => 'showOpenFilePicker' in window;

export async function readLink(tables: Tables): Promise<LinkedFile | undefined> {
  return (await tables.get('device', LINK_KEY)) as LinkedFile | undefined;
}

export type FileActions = typeof import('./actions.ts');

export const loadFileActions = (): Promise<FileActions> => import('./actions.ts');

/** Brings any linked file and the score table into step: at once, and again when `moment` changes. */
export function useLinkedFile(moment?: unknown): void {
  useEffect(() => {
    void read(readLink).then(
      (file) =>
        file &&
        loadFileActions().then(
          (actions) => actions.syncLink(file),
          () => linkTrouble.set({ message: text.scores.unavailable }),
        ),
    );
  }, [moment]);
}
