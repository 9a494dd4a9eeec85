import type { SnapshotFrom } from 'xstate';
import type { practiceMachine } from '../../../machines/practice/machine.ts';
import { wasRight } from '../../../machines/practice/cards.ts';
import type { Sound } from '../../ui/sound.ts';
import { matchSound, missSound, tune } from '../../ui/sounds.ts';

export const winTune = tune([440, 554, 659, 880, 740, 880], 0.16);

type Snapshot = SnapshotFrom<typeof practiceMachine>;

export function soundOf({ context }: Snapshot, { context: before }: Snapshot): Sound | undefined {
  if (context.last !== before.last) return wasRight(context) ? matchSound : missSound;
}
