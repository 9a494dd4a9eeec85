import { createDatabase, frozenDatabase } from '../storage/frozen.ts';

export const FROZEN = frozenDatabase(1);

/** Gives the origin a database and settings, with none of the app's code involved. */
export async function plantFrozenDatabase(page, frozen = FROZEN) {
  // Any page of the origin would do, and this is the quickest to show: one line, as plain text.
  await page.goto('./too-old/de.js');
  await page.evaluate((keys) => void Object.assign(localStorage, keys), frozen.localStorage);
  await page.evaluate(createDatabase, frozen);
}
