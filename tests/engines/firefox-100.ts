import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from '@playwright/test';
import type { Engine } from './engine.ts';
import { savingDownloadsIn } from './firefox.ts';
import { drive } from './webdriver.ts';

const HOW_TO_INSTALL = `Install it, and name its folder:
  sudo apt-get install libdbus-glib-1-2 libgtk-3-0
  micromamba create -y -p ~/firefox-100 -c conda-forge firefox=100.0.2 geckodriver
  export FIREFOX_100_PREFIX=~/firefox-100`;

function installed(program) {
  const prefix = process.env.FIREFOX_100_PREFIX;
  if (!prefix) throw new Error(`FIREFOX_100_PREFIX does not say where Firefox 100 is. ${HOW_TO_INSTALL}`);
  const path = resolve(prefix, 'bin', program);
  if (!existsSync(path)) throw new Error(`Firefox 100 needs ${path}, which is missing. ${HOW_TO_INSTALL}`);
  return path;
}

/** The window is wider than a phone, unless a style of the browser's own lets it shrink. */
function narrowWindowProfile() {
  const folder = test.info().outputPath('profile');
  mkdirSync(`${folder}/chrome`, { recursive: true });
  writeFileSync(
    `${folder}/chrome/userChrome.css`,
    ':root { min-width: 0 !important } #nav-bar, #TabsToolbar { min-width: 0 !important; overflow: hidden !important }',
  );
  return folder;
}

export async function firefox100(): Promise<Engine> {
  const downloads = test.info().outputPath('downloads');
  const options = {
    binary: installed('FirefoxApp/firefox'),
    args: ['-headless', '-profile', narrowWindowProfile()],
    prefs: {
      ...savingDownloadsIn(downloads),
      'toolkit.legacyUserProfileCustomizations.stylesheets': true,
      // As on a phone, a scrollbar takes no room.
      'ui.useOverlayScrollbars': 1,
    },
  };
  const engine = await drive({
    name: 'Firefox',
    command: [installed('geckodriver')],
    capabilities: { alwaysMatch: { browserVersion: '100', 'moz:firefoxOptions': options } },
  });
  return { ...engine, downloads };
}
