import { readFileSync } from 'node:fs';
import { profile } from '../backup/samples.ts';
import { button, expect, match, reach, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { passGate } from './gate.ts';
import { ADA, openWith } from './planted.ts';
import { bet, wallet } from './players/stake.ts';

const preview = (page) => page.getByRole('dialog', { name: 'In this backup' });
const outcome = (page) => page.getByRole('status').filter({ hasText: 'Restored' });

/** Backs one device up, and chooses the file on the other. */
async function carry(from, to) {
  await from.goto('./#/settings');
  const [download] = await Promise.all([from.waitForEvent('download'), button(from, 'Back up').click()]);
  const buffer = readFileSync(await download.path());
  await to
    .getByLabel('Restore a backup')
    .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
}

async function start(page, game) {
  await page.goto(`./#/${game}`);
  await button(page, 'Start').click();
  await match(page).waitFor();
}

test('two devices that were both used swap backups, and lose nothing', async ({ page: a, otherDevice }) => {
  const b = await otherDevice();
  await b.clock.install();

  await openWith(a, '', { profiles: [ADA, profile('ben', 'Ben', { avatar: 'owl' })] });
  await start(a, 'stake');
  await a.goto('./#/array');
  await a.getByText('More choices').click();
  await a.getByLabel('Use the clock').check();
  await start(a, 'array');
  await b.goto('./');
  await carry(a, b);
  await button(b, 'Restore').click();
  await expect(outcome(b)).toContainText(/2 new players.*2 saved games/);
  await b.clock.runFor(60_000);
  await button(b, 'Close').click();
  await expect(outcome(b)).toHaveCount(0);

  // On A both games are played on, and Ben is deleted.
  await a.goto('./#/stake');
  await bet(a, 1, 2);
  await reach(a, 'betting');
  await expect(wallet(a)).not.toHaveText(/\b10\b/);
  const balance = await wallet(a).textContent();
  await a.goto('./#/array');
  await button(a, 'Roll').click();
  await reach(a, 'marking');
  await start(a, 'pig');
  await a.goto('./#/grown-ups');
  await passGate(a);
  await button(a, 'Delete Ben').click();
  await a.getByRole('dialog').getByRole('textbox').fill('Ben');
  await a.keyboard.press('Enter');
  await expect(button(a, 'Delete Ben')).toHaveCount(0);

  // On B one is given up, the other is only looked at, and a different game of Pig is begun.
  await b.goto('./#/stake');
  await button(b, 'New game').click();
  await button(b, 'Yes, start again').click();
  await b.goto('./#/array');
  await reach(b, 'rolling');
  await b.clock.runFor(20_000);
  await start(b, 'pig');

  await a.goto('./#/settings');
  await carry(b, a);
  await expect(preview(a)).toContainText(/Deleted here.*Ben.*Ada has two different games in progress in Pig/);
  await expect(a.getByRole('checkbox', { name: 'Bring back Ben' })).not.toBeChecked();
  await expect(button(a, 'Restore')).toBeInViewport({ ratio: 1 });
  await expectAccessible(a);
  await button(a, 'Restore').click();
  await expect(outcome(a)).toBeInViewport({ ratio: 1 });
  await expectAccessible(a);

  await carry(a, b);
  await expect(preview(b)).toContainText('in Array Game: it was played further');
  await button(b, 'Restore').click();
  await outcome(b).waitFor();
  for (const [page, players] of [
    [a, ['Ada']],
    [b, ['Ada', 'Ben']],
  ]) {
    expect((await storedRows(page, 'profiles')).map(({ name }) => name)).toEqual(players);
    expect(await storedRows(page, 'results')).toEqual([]);
    await page.goto('./#/stake');
    await expect(wallet(page)).toHaveText(balance);
    await page.goto('./#/array');
    await reach(page, 'marking');
  }
});
