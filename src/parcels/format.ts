// What links, loops and files have in common.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { nestsDeeperThan } from '../lib/nesting.ts';
import { isRecord } from '../lib/records.ts';
import { MAX_NESTING } from './limits.ts';
import { PARCEL_KINDS, type Parcel } from './parcel.ts';
import { ParcelError, type Problem } from './problem.ts';

export const FORMAT_VERSION = 1;

/** Eight hex digits. It finds accidents, and says nothing of who made the parcel. */
export function checksumOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes).subarray(0, 4));
}

export function checkVersion(version: unknown, ifDamaged: Problem): void {
  if (typeof version === 'number' && version > FORMAT_VERSION) throw new ParcelError('newer');
  if (version !== FORMAT_VERSION) throw new ParcelError(ifDamaged);
}

/** The parcel in parsed JSON, without any other fields. */
export function asParcel(data: unknown, ifDamaged: Problem): Parcel {
  if (!isRecord(data) || typeof data.kind !== 'string' || !('body' in data)) throw new ParcelError(ifDamaged);
  const kind = PARCEL_KINDS.find((known) => known === data.kind);
  if (!kind) throw new ParcelError('newer');
  if (nestsDeeperThan(MAX_NESTING, data.body)) throw new ParcelError('tooDeep');
  return { kind, body: data.body };
}
