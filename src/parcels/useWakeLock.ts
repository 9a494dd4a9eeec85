import { useEffect } from 'preact/hooks';

/** Keeps the screen lit, where the browser allows it. */
export function useWakeLock(): void {
  useEffect(() => {
    const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, []);
}
