import { isIos } from '../../lib/is-ios.ts';
import { t } from '../text.ts';

/** A file that was picked, dropped or pasted. */
export interface Source {
  /** Its name, after the folders it was found in. */
  path: string;
  open: () => Promise<Blob>;
}

/** What systems and office programs leave in folders. */
const HIDDEN = /^(\.|~\$|(__MACOSX|Thumbs\.db|desktop\.ini|Icon\r)$)/i;

/**
 * Only a computer is sure to. Phones and tablets all claim `webkitdirectory`, and ignore it before iOS 18.4, Chrome 132
 * and Firefox 141.
 */
export function canPickFolder(device: Navigator): boolean {
  return !/Android/.test(device.userAgent) && !isIos(device);
}

export function pickedFiles(files: File[]): Source[] {
  return files
    .filter(
      ({ webkitRelativePath: path }) => !path.split('/').some((name, depth) => depth && HIDDEN.test(name)),
    )
    .map((file) => ({ path: file.webkitRelativePath || file.name, open: async () => file }));
}

export function pastedText(words: string): Source {
  return { path: t('import.pastedName'), open: async () => new Blob([words]) };
}

export function inNameOrder(sources: Source[]): Source[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...sources].sort((a, b) => compare(a.path, b.path));
}

/** Call it during the drop: the browser empties the transfer afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<Source[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : pickedFiles(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<Source[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    return [{ path, open: () => new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)) }];
  }
  try {
    const children = await entriesOf(entry as FileSystemDirectoryEntry);
    return (await Promise.all(children.filter(({ name }) => !HIDDEN.test(name)).map(filesUnder))).flat();
  } catch (error) {
    // A locked folder is reported like a locked file, and its neighbours are still read.
    return [{ path, open: () => Promise.reject(error) }];
  }
}

/** A folder gives up its entries a batch at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
