import { messageSW } from 'workbox-window/messageSW.js';
import { observable } from '../lib/observable.ts';
import { hasWaitingWrites } from '../storage/database.ts';
import { noteLanguagesInUse } from './worker/cache.ts';
import type { Question } from './worker/requests.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const ANSWER_MS = 3000;

/** Every file of the app was in Cache Storage at the last look. */
export const offlineReady = observable(false);

/** A newer version is downloaded, and waits for a yes. */
export const updateWaiting = observable(false);

let registration: ServiceWorkerRegistration | undefined;
/** Those in use, with the one on screen first. */
let languages: string[] | undefined;
let areLanguagesSettled = true;
let runningVersion: ServiceWorker | null = null;
/** A newer worker that belongs to this very page, which need not reload for it. */
let adopted: ServiceWorker | undefined;
/** The newer worker that this page has said yes to. */
let accepted: ServiceWorker | undefined;

const ask = (worker: ServiceWorker, question: Question): Promise<boolean> => messageSW(worker, question);

/** The first release's worker answers nothing, which counts as no. */
function askBriefly(worker: ServiceWorker, question: Question): Promise<boolean> {
  return Promise.race([
    ask(worker, question),
    new Promise<boolean>((resolve) => setTimeout(resolve, ANSWER_MS, false)),
  ]);
}

/**
 * Chromium stops the old worker first, and asks it only once. A request that arrives as it stops starts it again,
 * and the update waits until it has been idle for 30 seconds. So this waits for a lull, and a second tap sends nothing.
 */
export async function acceptUpdate(): Promise<void> {
  if (!registration?.waiting) return location.reload();
  const { waiting, active } = registration;
  if (waiting === accepted) return;
  accepted = waiting;
  if (active) await askBriefly(active, { type: 'IS_QUIET' });
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** A browser short of space clears files and tells nobody, so this looks, and has any that are gone put back. */
async function inspectCopy(): Promise<void> {
  if (languages) await noteLanguagesInUse(languages).catch(() => {});
  const worker = registration?.active;
  if (worker?.state !== 'activated') return offlineReady.set(false);
  offlineReady.set(await ask(worker, { type: 'IS_WHOLE' }));
  if (!offlineReady.get()) offlineReady.set(await ask(worker, { type: 'REPAIR' }));

  // A language that was left goes only when the one in its place has come.
  if (areLanguagesSettled || !offlineReady.get()) return;
  areLanguagesSettled = true;
  void ask(worker, { type: 'DROP_UNUSED' });
  if (registration?.waiting) void ask(registration.waiting, { type: 'REPAIR' });
}

/** False if it could not be fetched. Until there is an offline copy, there is nothing to add it to. */
export async function storeLanguage(tag: string): Promise<boolean> {
  const worker = registration?.active ?? navigator.serviceWorker?.controller;
  if (!worker || (await ask(worker, { type: 'STORE_LANGUAGE', tag }))) return true;
  // The server may have only a newer version's files.
  void check();
  return false;
}

/** Has the offline copy hold these languages, and no other. */
export function keepLanguages(tags: string[]): void {
  if (String(tags) === String(languages)) return;
  [languages, areLanguagesSettled] = [tags, false];
  if (registration) void inspectCopy();
}

/** When the copy has lost files, a page comes from the server, and so may be the waiting version already. */
async function adoptOrOffer(waiting: ServiceWorker, active: ServiceWorker): Promise<void> {
  const url = document.querySelector<HTMLScriptElement>('script[src]')?.src ?? '';
  const isOwn =
    (await askBriefly(waiting, { type: 'OWNS', url })) && !(await askBriefly(active, { type: 'IS_WHOLE' }));
  if (waiting !== registration?.waiting) return;
  if (!isOwn) return updateWaiting.set(true);
  adopted = waiting;
  await acceptUpdate();
}

function review(): void {
  if (!registration) return;
  const { installing, waiting, active } = registration;
  // Another version has taken over, accepted here or in another tab, and this one's files are gone.
  if (runningVersion && active && active !== runningVersion && active !== adopted) {
    // Games that wait in memory would go with the page, so it stays until they are stored.
    if (!hasWaitingWrites.get()) location.reload();
    return;
  }
  runningVersion = active;
  for (const worker of [installing, waiting, active]) worker?.addEventListener('statechange', review);
  if (waiting && active) void adoptOrOffer(waiting, active);
  else updateWaiting.set(false);

  void inspectCopy();
}

/** Registers each time, because a first download that is cut off leaves no registration to update. */
async function check(): Promise<void> {
  // On a weak signal, registering can wait a long time behind the last search for an update.
  void inspectCopy();
  try {
    registration = await navigator.serviceWorker.register('./sw.js', { updateViaCache: 'none' });
    registration.addEventListener('updatefound', review);
    review();
    if (registration.active) await registration.update();
  } catch {
    // No signal: the next check tries again.
  }
}

/** Stores the app for offline play, keeps it stored, and looks for new versions for as long as it stays open. */
export function keepOffline(): void {
  const checkIfWatched = (): void => void (document.hidden || check());
  navigator.serviceWorker.addEventListener('controllerchange', review);
  hasWaitingWrites.watch((areWaiting) => areWaiting || review());
  addEventListener('online', checkIfWatched);
  addEventListener('hashchange', () => void inspectCopy());
  document.addEventListener('visibilitychange', checkIfWatched);
  setInterval(checkIfWatched, CHECK_EVERY_MS);
  void check();
}
