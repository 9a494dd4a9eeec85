import { findOnPath } from '../../src/build/chromium.ts';

export const PHONE = { width: 360, height: 640 };
export const PHONE_ON_ITS_SIDE = { width: 640, height: 360 };

export type Point = [x: number, y: number];

/** One page of a real browser. */
export interface Engine {
  version: string;
  /** Where it saves a download, if it can do so without asking. */
  downloads?: string;
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  resize(size: typeof PHONE): Promise<unknown>;
  /** Evaluates an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses at the first point and lets go at the last. */
  press(points: Point[]): Promise<unknown>;
  type(keys: string): Promise<unknown>;
  chooseFile(selector: string, path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export function requireProgram(names: string[], debianPackage: string): string {
  const found = findOnPath(names);
  if (!found) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${debianPackage}`);
  return found;
}
