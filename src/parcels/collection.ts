// The frames of a loop that have arrived so far. Each is an equation in XOR, solved by Gaussian elimination.
import { hexToBytes } from '@noble/hashes/utils.js';
import { blockBytes, blockCount, blocksIn, hasBlock, type Frame } from './frames.ts';
import { unpack } from './pack.ts';
import type { Parcel } from './parcel.ts';
import { ParcelError } from './problem.ts';

interface Mix {
  /** A bit for each block in it. */
  blocks: bigint;
  value: bigint;
}

export interface Collection {
  checksum: string;
  size: number;
  /** Each mix is kept under a block that it holds and no other mix does. In the end, it is that block alone. */
  mixes: ReadonlyMap<number, Mix>;
}

const xor = (a: Mix, b: Mix): Mix => ({ blocks: a.blocks ^ b.blocks, value: a.value ^ b.value });

/** The same collection if the frame adds nothing. A frame of another parcel is a `ParcelError`. */
export function withFrame(
  before: Collection | undefined,
  { checksum, size, index, value }: Frame,
): Collection {
  const collection = before ?? { checksum, size, mixes: new Map<number, Mix>() };
  if (collection.checksum !== checksum || collection.size !== size) throw new ParcelError('mixedUp');

  let news: Mix = { blocks: blocksIn(index, blockCount(size)), value };
  for (const [block, known] of collection.mixes) {
    if (hasBlock(news.blocks, block)) news = xor(news, known);
  }
  if (news.blocks === 0n) return collection;

  const lastBlock = news.blocks.toString(2).length - 1;
  const mixes = new Map([[lastBlock, news]]);
  for (const [block, known] of collection.mixes) {
    mixes.set(block, hasBlock(known.blocks, lastBlock) ? xor(known, news) : known);
  }
  return { checksum, size, mixes };
}

/** From 0 to 1. */
export function shareArrived({ size, mixes }: Collection): number {
  return mixes.size / blockCount(size);
}

/** For a collection that has all arrived. */
export function parcelInCollection({ checksum, size, mixes }: Collection): Parcel {
  const hexLength = 2 * blockBytes(size);
  const hex = [...mixes]
    .sort(([a], [b]) => a - b)
    .map(([, { value }]) => value.toString(16).padStart(hexLength, '0'))
    .join('');
  return unpack(hexToBytes(hex.slice(0, 2 * size)), checksum);
}
