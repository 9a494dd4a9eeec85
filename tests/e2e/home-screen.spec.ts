import { arrive, button, expect, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { unfold } from './folds.ts';
import { playToTheEnd, startShortMatch } from './players/index.ts';

// A stand-in for an app on an iPhone's Home Screen.
test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148' });

test.beforeEach(async ({ page, faults }) => {
  page.on('download', (download) => faults.push(`Downloaded ${download.suggestedFilename()}`));
  await page.addInitScript(() => {
    Object.assign(window, { shared: [], refusals: [] });
    navigator.standalone = true;
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.refusals.length > 0) throw new DOMException('', window.refusals.shift());
      window.shared.push({ name: file.name, type: file.type, text: await file.text() });
    };
  });
});

/** The sheet fails with these errors, in turn, before it works again. */
const refuse = (page, ...names) => page.evaluate((errors) => (window.refusals = errors), names);
const offer = (page) => page.getByRole('dialog', { name: 'Your file is ready' });

async function nextShared(page) {
  return (await page.waitForFunction(() => window.shared.shift())).jsonValue();
}

test('every file goes through the share sheet as itself, at once or on a fresh tap', async ({ page }) => {
  async function expectShared(control, name, type, words) {
    const file = { name: expect.stringMatching(name), type, text: expect.stringContaining(words) };
    await button(page, control).click();
    expect(await nextShared(page)).toEqual(file);
    await refuse(page, 'NotAllowedError');
    await button(page, control).click();
    await button(offer(page), 'Share').tap();
    expect(await nextShared(page)).toEqual(file);
    await expect(offer(page)).toHaveCount(0);
  }

  await arrive(page);
  await startShortMatch(page, 'trivia');
  await playToTheEnd(page, 'trivia');
  await expectShared('Save scores', /^trivia-scores\.json$/, 'application/json', 'Ada');
  await expect(page.getByRole('status')).toHaveText(
    /^Check that .*trivia-scores\.json.* It holds 1 score\.$/,
  );

  await page.goto('./#/stats');
  await unfold(page, 'Report');
  await expectShared('Download CSV', /-results-.*\.csv$/, 'text/csv', 'Ada');

  await page.goto('./#/decks');
  const buffer = Buffer.from('Question,A,B,Answer\nWhat is one and one?,Two,Three,Two\n');
  await page.getByLabel('Choose files').setInputFiles({ name: 'sums.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Add deck').click();
  await expectShared('Export Sums', /^sums\.json$/, 'application/json', 'one and one');

  await page.goto('./#/settings');
  await expectShared('Back up', /-backup-.*\.json$/, 'application/json', 'Ada');
  await expect(page.getByRole('main').getByText('arrived where you sent it')).toBeVisible();
});

test('closing the sheet or the offer claims nothing, and a second refusal is explained', async ({ page }) => {
  await arrive(page, 'settings');
  const expectSilence = async () => {
    await page.waitForFunction(() => window.refusals.length === 0);
    await expect(offer(page)).toHaveCount(0);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(page.getByText('pocket-playroom-backup')).toHaveCount(0);
  };

  await refuse(page, 'AbortError');
  await button(page, 'Back up').click();
  await expectSilence();

  await refuse(page, 'NotAllowedError', 'NotAllowedError', 'AbortError');
  await button(page, 'Back up').click();
  await button(page, 'Share').click();
  await expect(offer(page).getByRole('alert')).toContainText('has not gone anywhere');
  await expectAccessible(page);
  await button(page, 'Share').click();
  await expectSilence();

  await refuse(page, 'NotAllowedError');
  await button(page, 'Back up').click();
  await button(page, 'Close').click();
  await expectSilence();
});
