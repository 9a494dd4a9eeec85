import type { VNode } from 'preact';
import farm from './farm.svg';
import type { PigMood } from './moods.ts';

const EARS_DOWN: PigMood[] = ['worried', 'frantic', 'dismayed'];

/** Like a `Picture`, it is decoration and `1em` square. */
export function Pig({ mood }: { mood: PigMood }): VNode {
  return (
    <svg class="picture pig" data-mood={mood} aria-hidden="true">
      <use href={`${farm}#ears-${EARS_DOWN.includes(mood) ? 'down' : 'up'}`} />
      <use href={`${farm}#pig`} />
      <use href={`${farm}#${mood}`} />
    </svg>
  );
}
