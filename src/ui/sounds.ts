import { range } from '../../machines/shared/list.ts';
import type { Note, Sound } from './sound.ts';

/** Pitches, one after another. */
export function tune(pitches: number[], gap = 0.09): Sound {
  return pitches.map((hertz, index) => [index * gap, 0.3, hertz, 'triangle']);
}

export const tapSound: Sound = [[0, 0.07, 660]];
export const flipSound: Sound = [[0, 0.08, 1400, 'noise']];
export const matchSound = tune([659, 988]);
export const missSound = tune([294, 247], 0.14);
export const gentleEndSound = tune([392, 330, 392], 0.16);

export const rattleSound: Sound = [0, 0.07, 0.16, 0.27, 0.36, 0.48].map((start, knock) => [
  start,
  0.05,
  1800 + ((knock * 700) % 1300),
  'noise',
]);

export const applauseSound: Sound = range(28).map((clap): Note => [
  0.3 + clap * 0.05 + (clap % 3) * 0.013,
  0.09,
  1100 + ((clap * 370) % 1200),
  'noise',
]);
