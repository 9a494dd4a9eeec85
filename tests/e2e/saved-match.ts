import { rollDice, seedRandom } from '../../machines/shared/random.ts';
import { playerKey } from '../../src/storage/schema.ts';
import { expect, match, storedRows, storeRows } from './app.ts';

export async function savedMatch(page, game) {
  return (await storedRows(page, 'saves')).find((save) => save.game === game);
}

/** A seed whose first throws are these faces. */
export function seedRolling(...faces) {
  for (let seed = 0; ; seed++) {
    if (String(rollDice(seedRandom(seed), faces.length)[0]) === String(faces)) return seed;
  }
}

export const aboutToRoll = (...faces) => seedRandom(seedRolling(...faces));

/** Replaces the running match's save from outside the game, and opens the game again. */
async function editSave(page, edit) {
  const game = await match(page).getAttribute('data-game');
  await expect.poll(() => savedMatch(page, game)).toBeDefined();
  await page.goto('./#/');
  // Home reads after the match's last write, which would otherwise land on top of the edit.
  await expect(page.locator(`.tile[href="#/${game}"]`)).toContainText('Continue');
  const save = await savedMatch(page, game);
  const edited = edit(save);
  await storeRows(page, 'saves', [[playerKey(save.profileId, game), edited]]);
  await page.goto(`./#/${game}`);
  return edited;
}

/** Changes facts in the running match, and goes on from there. */
export async function resumeWith(page, facts) {
  await editSave(page, (save) => ({ ...save, state: { ...save.state, ...facts } }));
  await expect(match(page)).toBeVisible();
}
