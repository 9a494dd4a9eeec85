import { SECTIONS, type Backup, type Section } from './contents.ts';
import { problemBehind, type FileProblem } from './file-problem.ts';
import { readBackupFile } from './read-file.ts';
import { SLICE } from '../storage/slices.ts';

// The page sends a file, and then `next` for each slice of rows. Taking in a long backup at once would freeze it.
// Rows cross as JSON, in half the time that a structured clone of so many small lists takes.

export type Reply =
  | { type: 'progress'; done: number }
  | { type: 'rows'; section: Section; json: string; done: number }
  | { type: 'end'; heading: Pick<Backup, 'madeAt' | 'settings'> }
  | { type: 'problem'; problem: FileProblem };

const reply = (message: Reply): void => postMessage(message);

function* repliesFor(backup: Backup): Generator<Reply> {
  for (const section of SECTIONS) {
    const rows = backup[section];
    for (let start = 0; start < rows.length; start += SLICE) {
      const share = section === 'results' ? start / rows.length : 0;
      yield {
        type: 'rows',
        section,
        json: JSON.stringify(rows.slice(start, start + SLICE)),
        done: 0.5 + share / 2,
      };
    }
  }
  yield { type: 'end', heading: { madeAt: backup.madeAt, settings: backup.settings } };
}

let replies: Generator<Reply>;

onmessage = async ({ data }: MessageEvent<Blob | 'next'>) => {
  try {
    if (data !== 'next') {
      replies = repliesFor(await readBackupFile(data, (done) => reply({ type: 'progress', done: done / 2 })));
    }
    reply(replies.next().value);
  } catch (error) {
    reply({ type: 'problem', problem: problemBehind(error) });
  }
};
