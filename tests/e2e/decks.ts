import { readFileSync } from 'node:fs';
import { button, storedRows } from './app.ts';

export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const rightAnswers = (page) => page.locator('.decks-right bdi');
export const ready = (page) => page.getByRole('heading', { name: /is ready/ });

export async function storedDecks(page) {
  const decks = await storedRows(page, 'decks');
  return Object.fromEntries(decks.map(({ category, questions }) => [category, questions]));
}

export function pick(page, files) {
  const payloads = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: '',
    buffer: Buffer.from(content),
  }));
  return page.getByLabel('Choose files').setInputFiles(payloads);
}

export async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return [download.suggestedFilename(), JSON.parse(readFileSync(await download.path(), 'utf8'))];
}
