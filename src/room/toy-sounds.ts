import { range } from '../../machines/shared/list.ts';
import type { Note, Sound } from '../ui/sound.ts';
import { tune } from '../ui/sounds.ts';
import type { Move } from './toy.ts';

/** A slide from one pitch to another, in small steps. */
function glide(from: number, to: number, seconds: number, voice?: Note[3], start = 0): Sound {
  const steps = 8;
  return range(steps).map((step): Note => [
    start + (step * seconds) / steps,
    (2 * seconds) / steps,
    from * (to / from) ** (step / (steps - 1)),
    voice,
  ]);
}

export const MOVE_SOUNDS: Record<Move, Sound> = {
  hop: [...glide(330, 780, 0.16), ...glide(390, 880, 0.14, 'sine', 0.42)],
  rock: tune([523, 392, 523, 392], 0.18),
  drive: [...glide(110, 220, 0.4, 'triangle'), [0.5, 0.1, 620, 'triangle'], [0.65, 0.2, 620, 'triangle']],
  float: tune([523, 659, 784, 1047], 0.15),
  spin: glide(500, 1400, 0.45, 'triangle'),
  launch: [...glide(300, 2400, 0.5, 'noise'), ...glide(200, 900, 0.5)],
  ring: tune([1319, 1568, 1319, 1568, 1319, 1568], 0.07),
  grow: tune([392, 494, 587, 784], 0.1),
  stomp: [0.15, 0.45, 0.75].flatMap((start): Sound => [
    [start, 0.2, 130, 'triangle'],
    [start, 0.1, 300, 'noise'],
  ]),
  vanish: [...glide(700, 350, 0.35), ...glide(350, 800, 0.2, 'sine', 0.6)],
};

/** The paper rustles, and the parcel pops. Timed to unwrapping.css. */
export const parcelSound: Sound = [
  [1.5, 0.08, 2600, 'noise'],
  [1.7, 0.08, 3000, 'noise'],
  [1.9, 0.08, 3400, 'noise'],
  ...[1047, 1319, 1568, 2093].map((hertz, index): Note => [2.1 + index * 0.07, 0.4, hertz]),
];
