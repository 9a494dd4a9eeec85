import { hasWaitingWrites, inTurn } from './database.ts';

/** Resolves once every write asked for so far is on the disk, which may be never. */
export async function allStored(): Promise<void> {
  await inTurn(async () => {});
  if (!hasWaitingWrites.get()) return;
  await new Promise<void>((resolve) => {
    const stopWatching = hasWaitingWrites.watch(() => resolve(stopWatching()));
  });
}
