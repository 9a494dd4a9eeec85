import { nextTask } from '../lib/next-task.ts';

/** Long work says how much of it is done, from 0 to 1, and waits while the page paints and takes input. */
export type Pace = (done: number) => Promise<unknown>;

export type OnProgress = (done: number) => void;

/** Rows handled between two pauses. */
export const SLICE = 200;

export function paceOf(onProgress: OnProgress, pause: () => Promise<unknown> = nextTask): Pace {
  return (done) => {
    onProgress(done);
    return pause();
  };
}

/** The pace of a step that takes the whole from `from` to `to`. */
export function stage(pace: Pace, from: number, to: number): Pace {
  return (done) => pace(from + (to - from) * Math.min(done, 1));
}

export async function inSlices<T>(
  items: T[],
  pace: Pace,
  handle: (slice: T[], start: number) => void,
): Promise<void> {
  for (let start = 0; start < items.length; start += SLICE) {
    handle(items.slice(start, start + SLICE), start);
    await pace(Math.min(1, (start + SLICE) / items.length));
  }
}
