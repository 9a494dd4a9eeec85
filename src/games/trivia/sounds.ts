import type { SnapshotFrom } from 'xstate';
import type { triviaMachine } from '../../../machines/trivia/machine.ts';
import { wasRight } from '../../../machines/trivia/rules.ts';
import type { Sound } from '../../ui/sound.ts';
import { flipSound, matchSound, missSound, tune } from '../../ui/sounds.ts';

export const winTune = tune([392, 392, 392, 523, 659, 1047], 0.11);

type Snapshot = SnapshotFrom<typeof triviaMachine>;

export function soundOf({ value, context }: Snapshot, before: Snapshot): Sound | undefined {
  if (value === before.value) return undefined;
  if (value === 'feedback') return wasRight(context) ? matchSound : missSound;
  return value === 'asking' ? flipSound : undefined;
}
