import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { analyse } from 'chardet';
import { isUnicode, tellingBytes, type Guesses } from './decode.ts';

/** chardet lists UTF-8 and ASCII with this much confidence, or less, for text that is neither. */
const NO_EVIDENCE = 10;

/** chardet names a narrower or older twin unless it meets a curly quote or the like, but few files are written in it. */
const USUAL_TWINS = new Map([
  ['ASCII', 'utf-8'],
  ['ISO-8859-2', 'windows-1250'],
  ['ISO-8859-7', 'windows-1253'],
  ['ISO-8859-8', 'windows-1255'],
]);

export function guessEncodings(bytes: Uint8Array): Guesses {
  const guesses = analyse(tellingBytes(bytes))
    .filter(({ name, confidence }) => !/^(UTF-8|ASCII)$/.test(name) || confidence > NO_EVIDENCE)
    .flatMap(({ name }) => USUAL_TWINS.get(name) ?? normalizeEncoding(name) ?? []);
  // Plain English words can outscore a few letters of Unicode, though other encodings hardly ever pass for it.
  const [best = 'windows-1252', ...others] = [...guesses.filter(isUnicode), ...guesses];
  return [best, ...others];
}
