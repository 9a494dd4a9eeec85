import { isMismatch, type MemoryState } from '../../../machines/memory/rules.ts';
import type { Sound } from '../../ui/sound.ts';
import { flipSound, matchSound, tune } from '../../ui/sounds.ts';

export const winTune = tune([523, 523, 784, 784, 880, 880, 1047], 0.14);

type Snapshot = { context: MemoryState };

/** A miss is most of a toddler's game, so it gets one low, soft note and no sad tune. */
const softMissSound: Sound = [...flipSound, [0.12, 0.2, 262]];

export function soundOf({ context: now }: Snapshot, { context: before }: Snapshot): Sound | undefined {
  if (now.found.length > before.found.length) return matchSound;
  if (now.up === before.up) return undefined;
  return isMismatch(now) ? softMissSound : flipSound;
}
