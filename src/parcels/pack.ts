// A parcel as the few bytes that a link or a loop carries: its JSON, deflated.
import { deflateSync, Inflate } from 'fflate';
import { asParcel, checksumOf } from './format.ts';
import { MAX_PACKED_KB, MAX_UNPACKED_MB } from './limits.ts';
import type { Parcel } from './parcel.ts';
import { ParcelError } from './problem.ts';

/** Deflate grows a byte to about a thousand at most, so a bomb is stopped within a megabyte of the limit. */
const INFLATE_STEP = 1000;

/** Undefined for a parcel that only a file can hold. */
export function pack({ kind, body }: Parcel): Uint8Array | undefined {
  const json = new TextEncoder().encode(JSON.stringify({ kind, body }));
  if (json.length > MAX_UNPACKED_MB * 1e6) return undefined;
  const packed = deflateSync(json, { level: 9 });
  return packed.length > MAX_PACKED_KB * 1e3 ? undefined : packed;
}

function inflateWithinLimit(packed: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    if (size > MAX_UNPACKED_MB * 1e6) throw new ParcelError('tooLarge');
    text += decoder.decode(bytes, { stream: !isLast });
  });
  for (let start = 0; start < packed.length; start += INFLATE_STEP) {
    const end = start + INFLATE_STEP;
    inflater.push(packed.subarray(start, end), end >= packed.length);
  }
  return text;
}

export function unpack(packed: Uint8Array, checksum: string): Parcel {
  if (packed.length > MAX_PACKED_KB * 1e3) throw new ParcelError('tooLarge');
  if (checksumOf(packed) !== checksum) throw new ParcelError('damaged');
  try {
    return asParcel(JSON.parse(inflateWithinLimit(packed)), 'damaged');
  } catch (error) {
    throw error instanceof ParcelError ? error : new ParcelError('damaged');
  }
}
