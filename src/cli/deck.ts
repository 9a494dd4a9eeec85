import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { own } from '../lib/records.ts';
import { MAX_FILE_BYTES } from '../quiz-files/limits.ts';
import { toNativeJson } from '../quiz-files/native.ts';
import { readDeck } from '../quiz-files/read.ts';
import { ANSWER_MODES } from '../quiz-files/reading.ts';
import type { Reading } from '../quiz-files/reading.ts';

const USAGE = `Usage: npm run -s deck -- FILE [--answers=${ANSWER_MODES.join('|')}]`;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder. Name one file in it.',
  EACCES: 'You do not have permission to read this file.',
};

async function run(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({
    args,
    options: { answers: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
    strict: false,
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const unknown = Object.keys(values).find((name) => name !== 'answers');
  const answers = ANSWER_MODES.find((mode) => mode === values.answers);
  const [file, ...others] = positionals;
  if (unknown) return fail(`Unknown option "${unknown}".`, USAGE);
  if ('answers' in values && !answers)
    return fail(`--answers must be one of ${ANSWER_MODES.join(', ')}.`, USAGE);
  if (file === undefined || others.length > 0) return fail('Name one quiz file.', USAGE);

  let bytes: Uint8Array;
  try {
    // npm runs scripts in the project's folder, and leaves the caller's in INIT_CWD.
    const path = resolve(process.env.INIT_CWD ?? '', file);
    // One byte past the limit is enough to be refused.
    bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fail(`${file}: ${own(FILE_ERRORS, code) ?? message}`);
  }
  return report(file, readDeck(bytes, { fileName: file, answers }));
}

function report(file: string, reading: Reading): boolean {
  if (reading.kind === 'ambiguous') {
    const choices = reading.choices.map(
      ({ answers, label, sample }) =>
        `  --answers=${answers}  ${label}. “${sample.question}” → “${sample.answer}”`,
    );
    return fail(`${file}: ${reading.message} Choose one:`, ...choices);
  }
  if (reading.kind === 'columns') return fail(`${file}: ${reading.message}`);
  for (const { where, text, reason } of reading.skipped) {
    say(`Skipped ${where.replace(/^./, (first) => first.toLowerCase())}${text && ` (“${text}”)`}: ${reason}`);
  }
  if (reading.kind === 'refused') return fail(`${file}: ${reading.message}`);
  for (const warning of reading.warnings) say(`Warning: ${warning}`);
  process.stdout.write(toNativeJson(reading.deck));
  return true;
}

/** A file's own line breaks and control characters stay out of the terminal. */
function say(line: string): void {
  console.error(line.replace(/\p{Cc}+/gu, ' '));
}

function fail(...lines: string[]): false {
  lines.forEach(say);
  return false;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
// process.exit() would cut off output that is still on its way down a pipe.
process.exitCode = (await run(process.argv.slice(2))) ? 0 : 1;
