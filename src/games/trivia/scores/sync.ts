import { read, write } from '../../../storage/database.ts';
import { listRows } from '../../../storage/tables.ts';
import { BLANK, readScoresFile, withNames, withScores, type FileFault, type ScoresFile } from './format.ts';
import { mergeScores, missingFrom } from './merge.ts';

/** What a linked file holds, or why it must be left alone. An empty one has nothing to lose. */
export async function readLinked(handle: FileSystemFileHandle): Promise<ScoresFile | FileFault> {
  const found = await handle.getFile().then(readScoresFile, () => 'unreadable' as const);
  return found === 'empty' ? BLANK : found;
}

/** Gives the score table and the file each what it lacks, and the file any new names. Resolves to whatever went wrong. */
export async function syncFile(handle: FileSystemFileHandle): Promise<FileFault | undefined> {
  const file = await readLinked(handle);
  if (typeof file === 'string') return file;
  await write((tables) => mergeScores(tables, file.rows));
  const scores = await read((tables) => listRows(tables, 'scores'));
  const missing = missingFrom(file.rows, scores);
  const renamed = withNames(file, scores);
  if (missing.length === 0 && renamed === file) return undefined;
  try {
    // The browser writes to a copy and swaps it in on closing, so a failure leaves the old file whole.
    const writer = await handle.createWritable();
    await writer.write(withScores(renamed, missing));
    await writer.close();
  } catch {
    return 'notWritten';
  }
}
