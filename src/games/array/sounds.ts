import type { Sound } from '../../ui/sound.ts';
import { flipSound, missSound, rattleSound, tapSound, tune } from '../../ui/sounds.ts';
import type { Snapshot } from './prompt.ts';

export const winTune = tune([523, 587, 659, 784, 659, 784, 1047], 0.1);

/** A run up the scale, as the squares count up into the score. */
const countUpSound = tune([523, 587, 659, 784, 988]);

export function soundOf(
  { value, context: now }: Snapshot,
  { value: was, context: before }: Snapshot,
): Sound | undefined {
  if (value !== was && value === 'tumbling') return rattleSound;
  if (value !== was && value === 'forfeited') return missSound;
  if (now.guesses.length > before.guesses.length || (now.fault && !before.fault)) return missSound;
  if (now.blocks !== before.blocks) return flipSound;
  if (was === 'answering' && value !== was) return countUpSound;
  return now.marks !== before.marks ? tapSound : undefined;
}
