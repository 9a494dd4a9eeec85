import { defineConfig } from '@playwright/test';
import { headlessShellLaunchOptions } from './src/build/chromium.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: headlessShellLaunchOptions(),
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: 'en-GB',
    actionTimeout: 20_000,
    // Games play without their pauses, and without the offline copy, unless a test asks for them.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
});
