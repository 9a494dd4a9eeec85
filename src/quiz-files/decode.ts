import { t as fileText } from './file-text.ts';
import { UnusableFileError } from './unusable-file.ts';

const SAMPLE_BYTES = 4096;
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

/** Bytes 0x80 to 0x9F of Windows-1252. Some Node releases decode that label as Latin-1, which lacks them. */
const WINDOWS_EXTRAS = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

const SIGNATURES = [
  [/^%PDF-/, 'pdf'],
  [/^\xd0\xcf.\xe0/, 'oldOffice'],
  [/^\{\\rtf/, 'richText'],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype html|html)/i, 'markup'],
] as const;

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 8;

/** A file's text, with plain line feeds and no byte order marks. */
export function decodeText(bytes: Uint8Array): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 64));
  const signature = SIGNATURES.find(([start]) => start.test(opening));
  if (signature) throw new UnusableFileError(fileText(`otherKind.${signature[1]}`));

  const wide = utf16Order(bytes);
  const decoded = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  if (looksBinary(decoded)) throw new UnusableFileError(fileText('otherKind.binary'));
  return decoded.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]|\ufeff/gu, '');
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 16) return undefined;
  return odd > 8 * even ? 'utf-16le' : even > 8 * odd ? 'utf-16be' : undefined;
}

/** Files joined by hand mix encodings, so each line that is not UTF-8 is read as Windows-1252. */
function decodeNarrow(bytes: Uint8Array): string {
  const lines = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (!lines.includes('\ufffd')) return lines;
  const latin = new TextDecoder('windows-1252').decode(bytes);
  let start = 0;
  return lines.replace(/[^\r\n]+/g, (line) => {
    while (bytes[start] === LINE_FEED || bytes[start] === CARRIAGE_RETURN) start++;
    let end = start;
    while (end < bytes.length && bytes[end] !== LINE_FEED && bytes[end] !== CARRIAGE_RETURN) end++;
    const raw = latin.slice(start, end);
    start = end;
    // "ï¿½" is a replacement character that was already in the file, as sound UTF-8.
    if (!line.includes('\ufffd') || raw.includes('ï¿½')) return line;
    return raw
      .replace(/^ï»¿/, '')
      .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_EXTRAS.charAt(byte.charCodeAt(0) - 0x80));
  });
}

function looksBinary(decoded: string): boolean {
  const sample = decoded.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 25;
}
