import type { SnapshotFrom } from 'xstate';
import type { practiceMachine } from '../../../machines/practice/machine.ts';
import { wasRight } from '../../../machines/practice/cards.ts';
import type { Sound } from '../../ui/sound.ts';
import { matchSound, missSound } from '../../ui/sounds.ts';

type Snapshot = SnapshotFrom<typeof practiceMachine>;

export function soundOf({ context }: Snapshot, { context: before }: Snapshot): Sound | undefined {
  if (context.last !== before.last) return wasRight(context) ? matchSound : missSound;
}
