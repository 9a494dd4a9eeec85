import { observable } from '../lib/observable.ts';
import { toast } from '../ui/Toast.tsx';
import { t } from './text.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** The whole app is stored on this device. */
export const offlineReady = observable(false);

/** A newer version is downloaded, and waits for a yes. */
export const updateWaiting = observable(false);

let registration: ServiceWorkerRegistration | undefined;
let runningVersion: ServiceWorker | null = null;
let isFirstDownload = false;

export function acceptUpdate(): void {
  if (registration?.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  else location.reload();
}

function review(): void {
  if (!registration) return;
  const { installing, waiting, active } = registration;
  // Another version has taken over, accepted here or in another tab, and this one's files are gone.
  if (runningVersion && active && active !== runningVersion) return location.reload();
  runningVersion = active;
  for (const worker of [installing, waiting, active]) worker?.addEventListener('statechange', review);
  updateWaiting.set(active !== null && waiting !== null);

  if (!active) isFirstDownload = true;
  if (active?.state !== 'activated' || offlineReady.get()) return;
  offlineReady.set(true);
  if (isFirstDownload) toast(t('offlineReady'));
}

/** Registers each time, because a first download that is cut off leaves no registration to update. */
async function check(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.register('./sw.js', { updateViaCache: 'none' });
    registration.addEventListener('updatefound', review);
    review();
    if (registration.active) await registration.update();
  } catch {
    // No signal: the next check tries again.
  }
}

/** Stores the app for offline play, and looks for new versions for as long as it stays open. */
export function keepOffline(): void {
  const checkIfWatched = (): void => void (document.hidden || check());
  navigator.serviceWorker.addEventListener('controllerchange', review);
  addEventListener('online', checkIfWatched);
  document.addEventListener('visibilitychange', checkIfWatched);
  setInterval(checkIfWatched, CHECK_EVERY_MS);
  void check();
}
