import { useLayoutEffect, useRef } from 'preact/hooks';
import { observable } from '../../lib/observable.ts';

/** What the voice should be saying. Screens write it whether or not anyone is listening, and never wait. */
export const script = observable<string[]>([]);

/** Has these sentences said whenever they change, in place of any others. `wording` is asked after each render. */
export function useSpoken(wording: () => string[]): void {
  const mine = useRef<string[]>([]);
  useLayoutEffect(() => {
    const sentences = wording();
    if (sentences.join() === mine.current.join()) return;
    mine.current = sentences;
    script.set(sentences);
  });
  useLayoutEffect(() => () => void (script.get() === mine.current && script.set([])), []);
}
