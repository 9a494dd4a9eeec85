const BEAT_MS = 1000;

/** A longer gap between beats means that the device slept without saying so. It is not playing time. */
const LONGEST_BEAT_MS = 2500;

export interface PlayClock {
  setTimeout(run: () => void, ms: number): number;
  clearTimeout(id: number): void;
  setRunning(running: boolean): void;
  /** Reports the time since the last beat now, without waiting for the next. */
  beat(): void;
}

/**
 * A match's time: it passes only while the match is being watched, and never reads the system clock. A delay
 * that falls due while it stands still is held, and fires once when it runs again.
 *
 * It beats on each whole second of play, counted on from `playedMs`, and no beat reaches past one. So a match with
 * a time limit ends exactly on it, however late a timer fires. Where `stopwatch` gives a count, the seconds are its.
 */
export function createPlayClock(
  playedMs: number,
  onBeat: (ms: number) => void,
  stopwatch: () => number | undefined,
): PlayClock {
  const heldDelays = new Map<number, () => void>();
  let heartbeat: number | undefined;
  let lastReadAt = 0;
  let reportedMs = Math.round(playedMs);
  let unreportedMs = 0;
  let isReporting = false;

  const toNextSecond = (): number => BEAT_MS - ((stopwatch() ?? reportedMs) % BEAT_MS);

  function report(what: 'wholeSeconds' | 'all'): void {
    // A beat that ends the match stops the clock, and no time after it was played.
    if (heartbeat === undefined || isReporting) return;
    const gap = Math.round(performance.now() - lastReadAt);
    lastReadAt += gap;
    unreportedMs += gap > LONGEST_BEAT_MS ? BEAT_MS : gap;
    isReporting = true;
    while (heartbeat !== undefined && unreportedMs >= (what === 'all' ? 1 : toNextSecond())) {
      const ms = Math.min(unreportedMs, toNextSecond());
      unreportedMs -= ms;
      reportedMs += ms;
      onBeat(ms);
    }
    isReporting = false;
  }

  function awaitNextSecond(): void {
    heartbeat = window.setTimeout(() => {
      report('wholeSeconds');
      if (heartbeat !== undefined) awaitNextSecond();
    }, toNextSecond() - unreportedMs);
  }

  return {
    beat: () => report('all'),
    setTimeout(run, ms) {
      const id: number = window.setTimeout(
        () => (heartbeat === undefined ? heldDelays.set(id, run) : run()),
        ms,
      );
      return id;
    },
    clearTimeout(id) {
      window.clearTimeout(id);
      heldDelays.delete(id);
    },
    setRunning(running) {
      if (running === (heartbeat !== undefined)) return;
      if (!running) {
        report('all');
        window.clearTimeout(heartbeat);
        heartbeat = undefined;
        return;
      }
      lastReadAt = performance.now();
      awaitNextSecond();
      for (const [id, run] of heldDelays) {
        heldDelays.delete(id);
        run();
      }
    },
  };
}
