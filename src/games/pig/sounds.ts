import type { SnapshotFrom } from 'xstate';
import type { pigMachine } from '../../../machines/pig/machine.ts';
import { currentTurn } from '../../../machines/pig/rules.ts';
import type { Sound } from '../../ui/sound.ts';
import { rattleSound, tune } from '../../ui/sounds.ts';

export const winTune = tune([392, 523, 392, 523, 659, 587, 784], 0.12);

type Snapshot = SnapshotFrom<typeof pigMachine>;

const oinkSound: Sound = [0, 0.2].flatMap((start): Sound => [
  [start, 0.1, 196, 'sawtooth'],
  [start + 0.05, 0.14, 147, 'sawtooth'],
]);
const bankSound = tune([784, 988, 1319], 0.06);

/** The pitch climbs with the points at risk. */
const climbSound = (points: number): Sound => tune([392 * 2 ** (Math.min(points, 48) / 36)]);

export function soundOf(now: Snapshot, before: Snapshot): Sound | undefined {
  if (now.matches('tumbling')) return before.matches('tumbling') ? undefined : rattleSound;
  if (before.matches('tumbling')) {
    return now.matches('forfeited') ? oinkSound : climbSound(currentTurn(now.context).points);
  }
  const hasBanked = now.context.turns !== before.context.turns && !before.matches('forfeited');
  return hasBanked && !now.matches('won') ? bankSound : undefined;
}
