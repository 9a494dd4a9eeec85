import { useLayoutEffect, useRef } from 'preact/hooks';
import { observable } from '../../lib/observable.ts';

/** Words in the app's language, or in the one that is named. */
export type Line = string | { text: string; language: string };

/** What the voice should be saying. Screens write it whether or not anyone is listening, and never wait. */
export const script = observable<Line[]>([]);

/** Has these sentences said whenever they change, in place of any others. `wording` is asked after each render. */
export function useSpoken(wording: () => Line[]): void {
  const mine = useRef<Line[]>([]);
  useLayoutEffect(() => {
    const sentences = wording();
    if (JSON.stringify(sentences) === JSON.stringify(mine.current)) return;
    mine.current = sentences;
    script.set(sentences);
  });
  useLayoutEffect(() => () => void (script.get() === mine.current && script.set([])), []);
}
