import './ui/base.css';
import './ui/controls.css';
import './shell/app.css';
import { hydrate, render } from 'preact';
import { storedGreeting } from './room/greeting.ts';
import { App } from './shell/App.tsx';
import { watchInstallOffer } from './shell/install.ts';
import { openLanguage } from './shell/languages.ts';
import { keepOffline } from './shell/offline.ts';
import { followRoute } from './shell/routes.tsx';
import { joinOtherTabs } from './storage/changes.ts';
import { retryStorage } from './storage/database.ts';
import { abortReads } from './storage/disk.ts';
import { localKeys, readLocal, UNFINISHED_DELETE_PREFIX } from './storage/local.ts';
import { loadProfiles } from './storage/profiles.ts';
import { loadSettings } from './storage/settings.ts';
import { guardDoubleTaps } from './ui/input/double-taps.ts';
import { survivePageTranslation } from './ui/page-translation.ts';
import { followTheme } from './ui/theme.ts';

async function start(): Promise<void> {
  // These events may come during the wait.
  watchInstallOffer();
  const loaded = new Promise((resolve) => addEventListener('load', resolve));
  await openLanguage();

  // Nothing waits from here on: players who were read before the settings would put the first of them in play.
  guardDoubleTaps();
  void loadProfiles(Boolean(Object(readLocal('settings')).playerId) || storedGreeting() !== undefined);
  joinOtherTabs();

  // The page holds home as it was rendered at build time. The app takes that over, with whatever has been typed
  // into it, and then catches up; a launch into another screen, or a home with fewer games, has cleared it away.
  const container = document.getElementById('app') as HTMLElement;
  survivePageTranslation(container);
  const startsAtHome = container.hasChildNodes();
  if (startsAtHome) hydrate(<App />, container);
  loadSettings();
  followTheme();
  followRoute();
  if (!startsAtHome) render(<App />, container);

  // Room may have been made meanwhile, and a page that is being hidden may never get another chance.
  document.addEventListener('visibilitychange', retryStorage);
  addEventListener('pagehide', abortReads);
  if (localKeys(UNFINISHED_DELETE_PREFIX).length > 0)
    void import('./storage/finish-deletes.ts').then(({ finishDeletes }) => finishDeletes());

  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    // After the page's own files, so that the offline copy does not compete with them for a slow line.
    // A launch into a game gets its screen up first.
    void loaded.then(() => setTimeout(keepOffline, location.hash.length > 2 ? 1000 : 0));
  }
}

// boot.js has checked the browser.
if (document.documentElement.dataset.opening !== 'too-old') void start();
