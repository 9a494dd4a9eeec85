import { observable } from '../lib/observable.ts';

/** Something that was deleted, replaced, discarded or cleared. */
export interface Undo {
  /** What became of it. */
  message: string;
  /** False if storage refused it. */
  putBack: () => Promise<boolean>;
}

/** The latest first. They are only in memory, so what is deleted is gone from the device once the app is closed. */
export const undos = observable<Undo[]>([]);

export function offerUndo(undo: Undo): void {
  undos.set([undo, ...undos.get()]);
}

/** False if it could not be put back, and is still on offer. */
export async function takeUndo(undo: Undo): Promise<boolean> {
  // It goes first, so that a second tap cannot put it back twice.
  undos.set(undos.get().filter((other) => other !== undo));
  const isBack = await undo.putBack();
  if (!isBack) offerUndo(undo);
  return isBack;
}
