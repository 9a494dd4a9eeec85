import { nextTask } from '../lib/next-task.ts';
import type { StoreName } from './schema.ts';
import type { Entry, Tables } from './tables.ts';

/** Long work says how much of it is done, from 0 to 1, and waits while the page paints and takes input. */
export type Pause = (done: number) => Promise<unknown>;

/** From 0 to 1. */
export type OnProgress = (done: number) => void;

/** A progress bar shows whole hundredths, so that it renders seldom. */
export const inHundredths = (done: number): number => Math.floor(done * 100) / 100;

/** Rows handled between two pauses. */
export const SLICE = 200;

/** The progress that it reports never falls. */
export function reportingPause(onProgress: OnProgress, wait: () => Promise<unknown> = nextTask): Pause {
  let furthest = 0;
  return (done) => {
    onProgress((furthest = Math.max(furthest, done)));
    return wait();
  };
}

/** For one step of a job, which takes the job's progress from `from` to `to`. */
export function portion(pause: Pause, from: number, to: number): Pause {
  return (done) => pause(from + (to - from) * Math.min(done, 1));
}

/** For a step that leaves the progress where it is. */
export const silent = (pause: Pause): Pause => portion(pause, 0, 0);

export async function inSlices<T>(
  items: T[],
  pause: Pause,
  handle: (slice: T[], start: number) => void | Promise<void>,
): Promise<void> {
  for (let start = 0; start < items.length; start += SLICE) {
    await handle(items.slice(start, start + SLICE), start);
    await pause(Math.min(1, (start + SLICE) / items.length));
  }
}

export async function flatMapInSlices<T, U>(items: T[], pause: Pause, map: (item: T) => U[]): Promise<U[]> {
  const mapped: U[] = [];
  await inSlices(items, pause, (slice) => void mapped.push(...slice.flatMap(map)));
  return mapped;
}

/** A whole store, a page at a time, so that a long one neither fills memory nor freezes the screen. */
export async function* pagesOf<S extends StoreName>(tables: Tables, store: S): AsyncGenerator<Entry<S>[]> {
  let after: string | undefined;
  do {
    const page = await tables.list(store, { after, limit: SLICE });
    yield page;
    after = page[SLICE - 1]?.[0];
  } while (after !== undefined);
}
