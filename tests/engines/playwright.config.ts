import { defineConfig } from '@playwright/test';
import { leaveTheNetwork } from './no-network.ts';

leaveTheNetwork();

// Playwright only runs these tests: the browsers are the system's own, which it cannot drive.
export default defineConfig({
  outputDir: '../../test-results/engines',
  workers: 1,
  timeout: 15 * 60_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [{ name: 'firefox-100' }, { name: 'firefox' }, { name: 'webkit' }],
});
