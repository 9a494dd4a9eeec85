import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** An image is stored under its hash, so it is stored once however many questions and decks show it. */
export function imageId(address: string): string {
  return `image-${bytesToHex(sha256(utf8ToBytes(address))).slice(0, 32)}`;
}
