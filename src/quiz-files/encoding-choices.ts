import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { clip } from './clip.ts';
import { tellingBytes } from './decode.ts';
import type { EncodingChoice } from './reading.ts';
import { t } from './text.ts';

/** All are offered, since a guess from a few words is often wrong. The commonest come first. */
const ENCODINGS = [
  ...(['windows-1252', 'windows-1250', 'windows-1251', 'windows-1253', 'windows-1254'] as const),
  ...(['windows-1255', 'windows-1256', 'windows-1257', 'windows-1258', 'windows-874'] as const),
  ...(['gb18030', 'big5', 'shift_jis', 'euc-kr', 'euc-jp', 'macintosh', 'iso-8859-2'] as const),
  ...(['koi8-r', 'ibm866', 'iso-8859-5', 'iso-8859-6', 'utf-8'] as const),
];

/** No letter at all, or a piece of a drawn box. */
const UNREADABLE = /[\ufffd\x80-\x9f\p{Co}\u2500-\u259f]/u;
const BEYOND_ASCII = /[^\0-\x7f]/g;
const [LEAD_IN, LINE_LENGTH] = [30, 60];

export const encodingWarning = (encoding: string): string =>
  t('warning.encoding', { alphabet: alphabetOf(encoding) });

function alphabetOf(encoding: string): string {
  const known = ENCODINGS.find((each) => each === encoding);
  return known ? t(`alphabet.${known}`) : encoding;
}

/** One line of a file in each encoding that can read it. `likeliest` lead, and the first of them is always there. */
export function encodingChoices(bytes: Uint8Array, likeliest: string[]): EncodingChoice[] {
  const sample = tellingBytes(bytes);
  // JSON may be all one line. No encoding has these characters inside a letter, so the pieces match up.
  const linesIn = (encoding: string): string[] => new TextDecoder(encoding).decode(sample).split(/[\r\n"]/);
  const telling = linesIn('windows-1252')
    .map((line, at) => ({ at, letters: new Set(excerpt(line).match(BEYOND_ASCII)).size }))
    .filter(({ letters }) => letters > 0)
    .sort((a, b) => b.letters - a.letters);

  const offered: string[][] = [];
  return [...new Set([...likeliest, ...ENCODINGS])].flatMap((encoding) => {
    const all = linesIn(encoding);
    const lines = telling.map(({ at }) => excerpt(all[at] ?? ''));
    if (offered.some((other) => other.join() === lines.join())) return [];
    // Two encodings may agree on the best line and differ on another.
    const line =
      lines.find((words, at) => offered.every((other) => other[at] !== words)) ??
      clip(lines.join(' · '), 2 * LINE_LENGTH);
    if (offered.length > 0 && UNREADABLE.test(line + lines[0])) return [];
    offered.push(lines);
    return { encoding, alphabet: alphabetOf(encoding), line };
  });
}

function excerpt(line: string): string {
  const start = line.search(BEYOND_ASCII) - LEAD_IN;
  return clip((start > 0 ? `…${line.slice(start)}` : line).replace(/\s+/g, ' ').trim(), LINE_LENGTH);
}
