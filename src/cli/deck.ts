import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { own } from '../lib/records.ts';
import { encodingWarning } from '../quiz-files/encoding-choices.ts';
import { clip } from '../quiz-files/clip.ts';
import { MAX_FILE_BYTES } from '../quiz-files/limits.ts';
import { toNativeJson } from '../quiz-files/native.ts';
import { readDeck } from '../quiz-files/read.ts';
import { ANSWER_MODES, COLUMNS } from '../quiz-files/reading.ts';
import type { EncodingChoice, FileGuidance, Reading, TableView } from '../quiz-files/reading.ts';
import { withImagesShrunk } from './shrink.ts';

const USAGE = [
  'Usage: npm run -s deck -- FILE [OPTION]...',
  `  --answers=MODE    how the right answers are marked: ${ANSWER_MODES.join(', ')}`,
  `  --columns=LIST    what a table's columns hold, in order: ${COLUMNS.join(', ')}`,
  "  --heading=yes|no  whether a table's first row is a heading",
  '  --encoding=LABEL  the encoding of text that is not Unicode, such as windows-1251',
];

const FLAGS = {
  answers: { type: 'string' },
  columns: { type: 'string' },
  heading: { type: 'string' },
  encoding: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder. Name one file in it.',
  EACCES: 'You do not have permission to read this file.',
};

async function run(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true, strict: false });
  if (values.help) {
    console.log(USAGE.join('\n'));
    return true;
  }
  const options = optionsFrom(values);
  const [file, ...others] = positionals;
  if (typeof options === 'string') return fail(options, ...USAGE);
  if (file === undefined || others.length > 0) return fail('Name one quiz file.', ...USAGE);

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
  return report(
    file,
    await withImagesShrunk(readDeck(bytes, { ...options, fileName: file })),
    !options.encoding,
  );
}

/** What the flags say about the file, or what is wrong with them. */
function optionsFrom(flags: Record<string, unknown>): FileGuidance | string {
  const unknown = Object.keys(flags).find((name) => !Object.hasOwn(FLAGS, name));
  if (unknown) return `Unknown option "${unknown}".`;

  const answers = ANSWER_MODES.find((mode) => mode === flags.answers);
  if ('answers' in flags && !answers) return `--answers must be one of ${ANSWER_MODES.join(', ')}.`;

  const names = 'columns' in flags ? String(flags.columns).split(',') : undefined;
  const columns = names?.flatMap((name) => COLUMNS.filter((column) => column === name.trim().toLowerCase()));
  if (columns?.length !== names?.length)
    return `--columns must be a list of these, with commas between them: ${COLUMNS.join(', ')}.`;
  if (columns && columns.filter((column) => column === 'question').length !== 1)
    return '--columns must name one column as the question.';

  const hasHeading = 'heading' in flags ? flags.heading === 'yes' : undefined;
  if (hasHeading === false && flags.heading !== 'no') return '--heading must be yes or no.';

  const encoding = 'encoding' in flags ? normalizeEncoding(String(flags.encoding)) : undefined;
  // The Encoding Standard knows these two names, but no text is written in them.
  if (encoding === null || encoding === 'replacement' || encoding === 'x-user-defined')
    return '--encoding must name an encoding, such as utf-8, windows-1252, windows-1251, gbk or shift_jis.';
  return { answers, columns, hasHeading, encoding };
}

function report(file: string, reading: Reading, isEncodingGuessed: boolean): boolean {
  warn(reading.kind === 'deck' ? reading.warnings : [], isEncodingGuessed ? reading.encodings : []);
  if (reading.kind === 'ambiguous') {
    const choices = reading.choices.map(
      ({ answers, label, sample }) =>
        `  --answers=${answers}  ${label}. “${sample.question}” → “${sample.answer}”`,
    );
    return fail(`${file}: ${reading.message} Choose one:`, ...choices);
  }
  if (reading.kind === 'columns') return fail(`${file}: ${reading.message}`, ...tableHelp(reading.table));
  for (const { where, text, reason } of reading.skipped) {
    say(`Skipped ${where.replace(/^./, (first) => first.toLowerCase())}${text && ` (“${text}”)`}: ${reason}`);
  }
  if (reading.kind === 'refused') {
    const example = reading.example
      ? ['', 'A quiz can be typed like this:', '', ...reading.example.split('\n')]
      : [];
    return fail(`${file}: ${reading.message}`, ...example);
  }
  process.stdout.write(toNativeJson(reading.deck));
  return true;
}

function warn(warnings: string[], encodings: EncodingChoice[] = []): void {
  const guess = encodings[0] && encodingWarning(encodings[0].encoding);
  if (guess) say(`Warning: ${guess} If they do not, add the --encoding in which this line reads well:`);
  aligned(
    encodings.map(({ encoding, alphabet, line }) => [`--encoding=${encoding}`, alphabet, line]),
  ).forEach(say);
  for (const warning of warnings) if (warning !== guess) say(`Warning: ${warning}`);
}

/** A table's first rows under the best guess at its columns, and that guess as flags. */
function tableHelp({ sheet, rows, columns, hasHeading }: TableView): string[] {
  return [
    ...(sheet === undefined ? [] : [`In the sheet “${sheet}”:`]),
    ...aligned([columns, ...rows.map((cells) => cells.map((cell) => clip(cell, 30)))]),
    `Check this guess, and add it: --columns=${columns.join(',')} --heading=${hasHeading ? 'yes' : 'no'}`,
    `A column is one of ${COLUMNS.join(', ')}.`,
  ];
}

function aligned(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  return rows.map((cells) => `  ${cells.map((cell, at) => cell.padEnd(widthOf(at))).join('  ')}`.trimEnd());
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
