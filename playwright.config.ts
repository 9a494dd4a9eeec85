import { defineConfig } from '@playwright/test';
import { headlessShellLaunchOptions } from './src/build/chromium.ts';

const browser = headlessShellLaunchOptions();

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  // A test spends part of its time waiting for frames and timers, so it takes three to keep two cores busy.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    // A test's page lives for seconds, too short for V8's optimising compilers to repay their time.
    launchOptions: { ...browser, args: [...browser.args, '--js-flags=--max-opt=1'] },
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: 'en-GB',
    actionTimeout: 30_000,
    // Games play without their pauses, and without the offline copy, unless a test asks for them.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
});
