// Packed bytes as a loop of QR codes. They are cut into blocks, and the loop shows each block, then as many
// mixes: XORs of some of the blocks. Almost any frames will do, if there are a couple more of them than blocks,
// so a camera that misses one does not wait a lap for it. `collection.ts` puts them together again.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { checksumOf, checkVersion, FORMAT_VERSION } from './format.ts';
import { MAX_PACKED_KB } from './limits.ts';
import { ParcelError } from './problem.ts';

/** With its header, a block fills a code of 77 by 77 squares. */
const MAX_BLOCK_BYTES = 500;
const MIN_LOOP_LENGTH = 5;
/** Long enough for a camera at 15 pictures a second to catch each frame whole. */
export const FRAME_MS = 125;
/** Under three changes a second, which is the accepted limit for flashing. */
export const SLOW_FRAME_MS = 400;

// A frame is all digits, which a QR code holds with almost no waste: base64 would lose a quarter.
/** PLAYROOM on a telephone's keys. */
const MARK = '75297666';
const START = new RegExp(String.raw`^${MARK}(\d\d)`);
/** After the mark and version: the parcel's checksum and size, the frame's number, and its block or mix. */
const FIELDS = /^(\d{10})(\d{6})(\d{3})(\d+)$/;

export interface Frame {
  /** Of all the packed bytes. With their size, it tells one parcel's frames from another's. */
  checksum: string;
  size: number;
  index: number;
  value: bigint;
}

export const blockCount = (size: number): number => Math.ceil(size / MAX_BLOCK_BYTES);
export const blockBytes = (size: number): number => Math.ceil(size / blockCount(size));

const asNumber = (bytes: Uint8Array): bigint => BigInt(`0x${bytesToHex(bytes)}`);
const digits = (number: number | bigint, length: number): string => String(number).padStart(length, '0');
const valueDigits = (size: number): number => String(256n ** BigInt(blockBytes(size))).length;

/** Which blocks a frame holds, as a bit for each. A hash has enough bits for the largest parcel. */
export function blocksIn(index: number, count: number): bigint {
  if (index < count) return 1n << BigInt(index);
  const all = (1n << BigInt(count)) - 1n;
  return (asNumber(sha256(utf8ToBytes(String(index)))) % all) + 1n;
}

export const hasBlock = (blocks: bigint, block: number): boolean => ((blocks >> BigInt(block)) & 1n) === 1n;

/** A camera that catches only every second or third frame of a loop of prime length still sees them all. */
function primeFrom(number: number): number {
  for (let divisor = 2; divisor * divisor <= number; divisor++) {
    if (number % divisor === 0) return primeFrom(number + 1);
  }
  return number;
}

/** The text of each code, in the order that they are shown. */
export function framesOf(packed: Uint8Array): string[] {
  const size = packed.length;
  const count = blockCount(size);
  const length = blockBytes(size);
  const padded = new Uint8Array(count * length);
  padded.set(packed);
  const blocks = Array.from({ length: count }, (_, block) =>
    asNumber(padded.subarray(block * length, (block + 1) * length)),
  );
  const header =
    MARK + digits(FORMAT_VERSION, 2) + digits(parseInt(checksumOf(packed), 16), 10) + digits(size, 6);

  return Array.from({ length: primeFrom(Math.max(2 * count, MIN_LOOP_LENGTH)) }, (_, index) => {
    const held = blocksIn(index, count);
    const value = blocks.reduce((mix, next, block) => (hasBlock(held, block) ? mix ^ next : mix), 0n);
    return header + digits(index, 3) + digits(value, valueDigits(size));
  });
}

/** Undefined if the text is not a frame, and a `ParcelError` if it is a bad one. */
export function frameIn(text: string): Frame | undefined {
  const [start, version] = START.exec(text) ?? [];
  if (!start) return undefined;
  checkVersion(Number(version), 'damaged');
  const [, checksum, sizeField, index, value] = FIELDS.exec(text.slice(start.length)) ?? [];
  const size = Number(sizeField);
  if (size > MAX_PACKED_KB * 1e3) throw new ParcelError('tooLarge');
  if (!size || value?.length !== valueDigits(size)) throw new ParcelError('damaged');
  return {
    checksum: Number(checksum).toString(16).padStart(8, '0'),
    size,
    index: Number(index),
    value: BigInt(value),
  };
}
