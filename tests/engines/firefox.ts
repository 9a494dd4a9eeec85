import { mkdirSync } from 'node:fs';
import { test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { requireProgram, type Engine } from './engine.ts';

/** Firefox's preferences for saving downloads in a folder, and saying nothing about it. */
export function savingDownloadsIn(folder: string) {
  mkdirSync(folder, { recursive: true });
  return {
    'browser.download.folderList': 2,
    'browser.download.dir': folder,
    'browser.download.alwaysOpenPanel': false,
  };
}

export async function firefox(): Promise<Engine> {
  const downloads = test.info().outputPath('downloads');
  const browser = await launch({
    browser: 'firefox',
    executablePath: requireProgram(['firefox-esr', 'firefox'], 'firefox-esr'),
    extraPrefsFirefox: savingDownloadsIn(downloads),
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    downloads,
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (size) => page.setViewport(size),
    evaluate: (expression) => page.evaluate(expression),
    async press([first, ...rest]) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
    type: (keys) => page.keyboard.type(keys),
    chooseFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
