import { TextDecoder } from '@exodus/bytes/encoding-browser.js';

const SAMPLE_BYTES = 16_384;
const LEAD_IN_BYTES = 2048;

/** A file's possible encodings, the likeliest first. */
export type Guesses = [string, ...string[]];

/** The stretch of a file where its first letters beyond ASCII are, which is empty if it has none. */
export function tellingBytes(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  return bytes.subarray(Math.max(first - LEAD_IN_BYTES, 0), first < 0 ? 0 : first + SAMPLE_BYTES);
}

export const isUnicode = (encoding: string): boolean => encoding.startsWith('utf');

/** A file's text, with plain line feeds and no other control characters. */
export function decodeText(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding)
    .decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]|\ufeff/gu, '');
}
