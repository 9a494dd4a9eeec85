import type { SnapshotFrom } from 'xstate';
import type { stakeMachine } from '../../../machines/stake/machine.ts';
import { lastBet } from '../../../machines/stake/rules.ts';
import type { Sound } from '../../ui/sound.ts';
import { rattleSound, tune } from '../../ui/sounds.ts';

export const winTune = tune([988, 1319, 988, 1319, 1175, 1568], 0.08);

type Snapshot = SnapshotFrom<typeof stakeMachine>;

// A win gets no more fanfare than a loss: two soft notes, up or down.
const coinsInSound = tune([784, 1047]);
const coinsOutSound = tune([523, 392]);

export function soundOf(now: Snapshot, before: Snapshot): Sound | undefined {
  if (now.value === before.value) return undefined;
  if (now.matches('tumbling')) return rattleSound;
  const bet = now.matches('betting') && lastBet(now.context);
  if (!bet) return undefined;
  return bet.change > 0 ? coinsInSound : coinsOutSound;
}
