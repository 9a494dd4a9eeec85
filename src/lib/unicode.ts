import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

const OPENING_BYTES = 4096;
const TWO_GAPS = /[\t\n ,"][^]*[\t\n ,"]/;

/**
 * The form of Unicode that a file declares: by its byte order mark or, as UTF-16 may have none and chardet knows it
 * by nothing else, by spelling its spaces and commas with two bytes.
 */
export function declaredUnicode(bytes: Uint8Array): string | undefined {
  const opening = bytes.subarray(0, OPENING_BYTES);
  return (
    getBOMEncoding(bytes) ??
    ['utf-16le', 'utf-16be'].find((encoding) => TWO_GAPS.test(legacyHookDecode(opening, encoding)))
  );
}
