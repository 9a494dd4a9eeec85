import { FSRSAlgorithm, Rating, type FSRSState } from 'ts-fsrs';
import { DAY_MS } from '../../lib/dates.ts';
import type { Attempt } from '../../storage/schema.ts';
import type { Recall } from './schedule.ts';

const fsrs = new FSRSAlgorithm({});

/**
 * The chance of a right answer a day from now, by replaying the tries through FSRS. It looks a day ahead because
 * anything just seen is remembered today, however shakily.
 */
function recallTomorrow(tries: Attempt[], now: number): number {
  let memory: FSRSState | null = null;
  let seenAt: number | undefined;
  for (const [at, right] of tries) {
    const days = Math.round((at - (seenAt ?? at)) / DAY_MS);
    memory = fsrs.next_state(memory, days, right ? Rating.Good : Rating.Again);
    seenAt = at;
  }
  return memory ? fsrs.forgetting_curve((now - (seenAt ?? now)) / DAY_MS + 1, memory.stability) : 0;
}

export function recallAt(now: number): Recall {
  return (tries) => recallTomorrow(tries, now);
}
