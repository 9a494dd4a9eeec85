import type { VNode } from 'preact';
import sheet from './robo.svg';

export type Mood = 'calm' | 'thinking' | 'delighted' | 'worried' | 'dismayed';

/** The computer's face. Like a `Picture`, it is decoration and `1em` square. */
export function Robo({ mood }: { mood: Mood }): VNode {
  return (
    <svg class="picture robo" data-mood={mood} aria-hidden="true">
      <use href={`${sheet}#head`} />
      <use href={`${sheet}#${mood}`} />
    </svg>
  );
}
