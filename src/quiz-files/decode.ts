import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { analyse } from 'chardet';
import { declaredUnicode } from '../lib/unicode.ts';

const SAMPLE_BYTES = 16_384;
const LEAD_IN_BYTES = 2048;
/** What chardet gives UTF-8 when it has seen no letter of it. */
const NO_EVIDENCE = 10;

/** chardet names the ISO twin of these unless it meets a curly quote or the like, but few files are written in it. */
const WINDOWS_TWINS = new Map([
  ['ISO-8859-2', 'windows-1250'],
  ['ISO-8859-7', 'windows-1253'],
  ['ISO-8859-8', 'windows-1255'],
]);

/** The stretch of a file where its first letters beyond ASCII are, which is empty if it has none. */
export function tellingBytes(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  return bytes.subarray(Math.max(first - LEAD_IN_BYTES, 0), first < 0 ? 0 : first + SAMPLE_BYTES);
}

/** The encodings that a file may be in, the likeliest first. */
export function guessEncodings(bytes: Uint8Array): [string, ...string[]] {
  const [declared, sample] = [declaredUnicode(bytes), tellingBytes(bytes)];
  if (declared || sample.length === 0) return [declared ?? 'utf-8'];
  const matches = analyse(sample);
  // Plain English words can outscore a few letters of UTF-8, though other encodings hardly ever pass for it.
  if (matches.some(({ name, confidence }) => name === 'UTF-8' && confidence > NO_EVIDENCE)) return ['utf-8'];
  const [best = 'windows-1252', ...others] = matches
    .filter(({ name }) => !/^(UTF|ASCII|ISO-2022)/.test(name))
    .flatMap(({ name }) => WINDOWS_TWINS.get(name) ?? normalizeEncoding(name) ?? []);
  return [best, ...others];
}

/** A file's text, with plain line feeds and no other control characters. */
export function decodeText(bytes: Uint8Array, encoding = guessEncodings(bytes)[0]): string {
  return new TextDecoder(encoding)
    .decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]|\ufeff/gu, '');
}
