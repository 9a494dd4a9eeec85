import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { analyse } from 'chardet';

const SAMPLE_BYTES = 16_384;
const LEAD_IN_BYTES = 2048;
/** chardet lists UTF-8 and ASCII with this much confidence, or less, for text that is neither. */
const NO_EVIDENCE = 10;

/** chardet names a narrower or older twin unless it meets a curly quote or the like, but few files are written in it. */
const USUAL_TWINS = new Map([
  ['ASCII', 'utf-8'],
  ['ISO-8859-2', 'windows-1250'],
  ['ISO-8859-7', 'windows-1253'],
  ['ISO-8859-8', 'windows-1255'],
]);

/** The stretch of a file where its first letters beyond ASCII are, which is empty if it has none. */
export function tellingBytes(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  return bytes.subarray(Math.max(first - LEAD_IN_BYTES, 0), first < 0 ? 0 : first + SAMPLE_BYTES);
}

/** chardet's guesses, the likeliest first. */
export function guessEncodings(bytes: Uint8Array): [string, ...string[]] {
  const guesses = analyse(tellingBytes(bytes))
    .filter(({ name, confidence }) => !/^(UTF-8|ASCII)$/.test(name) || confidence > NO_EVIDENCE)
    .flatMap(({ name }) => USUAL_TWINS.get(name) ?? normalizeEncoding(name) ?? []);
  // Plain English words can outscore a few letters of Unicode, though other encodings hardly ever pass for it.
  const [best = 'windows-1252', ...others] = [...guesses.filter(isUnicode), ...guesses];
  return [best, ...others];
}

export const isUnicode = (encoding: string): boolean => encoding.startsWith('utf');

/** A file's text, with plain line feeds and no other control characters. */
export function decodeText(bytes: Uint8Array, encoding = guessEncodings(bytes)[0]): string {
  return new TextDecoder(encoding)
    .decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]|\ufeff/gu, '');
}
