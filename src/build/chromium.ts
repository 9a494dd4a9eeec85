import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const SHELL = 'chromium-headless-shell';

export function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const canUseApt = (): boolean => process.getuid?.() === 0 && findOnPath(['apt-get']) !== undefined;

const aptCommand = (name: string): string =>
  `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${name}`;

function findInstalled(): string | undefined {
  return findOnPath(NAMES) ?? [chromium.executablePath()].find(existsSync);
}

/** The Chromium named by `CHROMIUM_PATH`, or on PATH, or else one that it installs. It throws if there is none. */
function ensureChromium(): string {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const installers = [...(canUseApt() ? [aptCommand('chromium')] : []), 'npx playwright install chromium'];
  let found = named || findInstalled();
  for (const command of installers) {
    if (found) break;
    spawnSync(command, { shell: true, stdio: 'inherit' });
    found = findInstalled();
  }
  if (!found)
    throw new Error('No Chromium was found or could be installed. Install one, or set CHROMIUM_PATH.');
  return found;
}

export function chromiumLaunchOptions(): LaunchOptions {
  return { executablePath: ensureChromium(), args: ['--disable-gpu', '--disable-quic'] };
}

/** Chromium without its windows, where that is to be had: the same engine runs the tests twice as fast. */
export function headlessShellLaunchOptions(): LaunchOptions {
  const options = chromiumLaunchOptions();
  if (process.env.CHROMIUM_PATH) return options;
  if (!findOnPath([SHELL]) && canUseApt()) spawnSync(aptCommand(SHELL), { shell: true, stdio: 'inherit' });
  return { ...options, executablePath: findOnPath([SHELL]) ?? options.executablePath };
}
