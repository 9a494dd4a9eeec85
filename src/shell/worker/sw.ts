import { clientsClaim } from 'workbox-core';
import { PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { dropOtherVersions, dropUnusedLanguages, install, isWhole, precache, repair } from './copy.ts';
import { isLanguageFile, storedOrFetched, storeLanguages } from './languages.ts';
import { isLaunch, launch } from './launch.ts';
import { noteWork, untilQuiet } from './quiet.ts';
import type { Question, WorkerRequest } from './requests.ts';

// The project is checked against a page's types, which lack these.
declare function skipWaiting(): Promise<void>;
type WorkerEvent = Event & { waitUntil(work: Promise<unknown>): void };
type WorkerMessage = MessageEvent<WorkerRequest> & WorkerEvent;
/** Safari 15 has no `handled`. */
type WorkerFetch = Event & { handled?: Promise<void> };

const succeeds = (work: Promise<void>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

async function answer(question: Question, event: Event): Promise<boolean> {
  if (question.type === 'IS_QUIET') return untilQuiet().then(() => true);
  if (question.type === 'OWNS') return precache.getCacheKeyForURL(question.url) !== undefined;
  if (question.type === 'STORE_LANGUAGE') return succeeds(storeLanguages([question.tag]));
  if (question.type === 'DROP_UNUSED') return succeeds(dropUnusedLanguages());
  if (question.type === 'REPAIR') await repair(event);
  return isWhole();
}

addEventListener('install', (event) => (event as WorkerEvent).waitUntil(install(event)));
addEventListener('activate', (event) => (event as WorkerEvent).waitUntil(dropOtherVersions()));

addEventListener('message', (message) => {
  const event = message as WorkerMessage;
  const { data, ports } = event;
  if (data.type === 'SKIP_WAITING') return void skipWaiting();
  const answered = answer(data, event).then((reply) => ports[0]?.postMessage(reply));
  event.waitUntil(answered);
  if (data.type !== 'IS_QUIET') noteWork(answered);
});

// Before the routes: a listener that responds hides the event from later ones.
addEventListener('fetch', (event: WorkerFetch) => noteWork(event.handled));

// Without it, the first visit's lazy chunks would fail offline.
clientsClaim();
registerRoute(isLaunch, launch);
registerRoute(
  ({ url }) => isLanguageFile(url.href),
  ({ request }) => storedOrFetched(request),
);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
