// A link is the app's address, then `#/scan?p<version>.<packed bytes in base64url>.<checksum>`.
// The checksum comes last, so a link without one was cut, and whatever follows it is not part of the link.
import { checksumOf, checkVersion, FORMAT_VERSION } from './format.ts';
import { MAX_LINK_LENGTH, MAX_PACKED_KB } from './limits.ts';
import { unpack } from './pack.ts';
import type { Parcel } from './parcel.ts';
import { ParcelError } from './problem.ts';

export const SCAN_ROUTE = '#/scan';

const START = /#\/scan\/?\?(?:p(\d+)\.|p?\d*$)/;
const WHOLE = new RegExp(String.raw`#/scan/?\?p${FORMAT_VERSION}\.([^.#]*)\.([\da-f]{8})`);
/** What mail and chat put inside a long line: breaks, quote marks, escapes and invisible hyphens. */
const WRAPPING = /[\s>=\\\p{Cf}]/gu;
/** Once, or again by a mail filter that wraps each link in one of its own. */
const PERCENT_ENCODED = /%(?:25)*([0-7][\da-f])/gi;
/** Room for the longest link, with its wrapping and the message around it. */
const MAX_TEXT_LENGTH = 4 * MAX_PACKED_KB * 1e3;

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  } catch {
    throw new ParcelError('damaged');
  }
}

/** `base` is any address of the app. Undefined if the link would be too long. */
export function linkToPacked(packed: Uint8Array, base: string): string | undefined {
  const { origin, pathname } = new URL(base);
  const link = `${origin}${pathname}${SCAN_ROUTE}?p${FORMAT_VERSION}.${toBase64Url(packed)}.${checksumOf(packed)}`;
  return link.length > MAX_LINK_LENGTH ? undefined : link;
}

function unwrapped(text: string): string {
  return text
    .replace(WRAPPING, '')
    .replace(PERCENT_ENCODED, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(WRAPPING, '');
}

/**
 * The parcel in a link, whatever host it names and whatever words are around it. Undefined if the text holds
 * no such link, and a `ParcelError` if it holds a bad one.
 */
export function parcelInLink(text: string): Parcel | undefined {
  const plain = unwrapped(text.slice(0, MAX_TEXT_LENGTH));
  const [, data, checksum] = WHOLE.exec(plain) ?? [];
  if (data !== undefined && checksum) return unpack(fromBase64Url(data), checksum);

  const [start, version] = START.exec(plain) ?? [];
  if (!start) return undefined;
  if (version) checkVersion(Number(version), 'damaged');
  throw new ParcelError(text.length > MAX_TEXT_LENGTH ? 'tooLarge' : 'cutLink');
}
