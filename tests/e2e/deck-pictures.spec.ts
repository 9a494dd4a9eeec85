import sharp from 'sharp';
import { button, expect, radio, storedRows, storeRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { exported, field, pick, ready } from './decks.ts';
import { passGate } from './gate.ts';
import { openWith } from './planted.ts';
import { expectTidy, PHONE_VIEWS } from './tidy.ts';

async function photo(background) {
  const buffer = await sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .png()
    .toBuffer();
  return { name: `${background}.png`, mimeType: 'image/png', buffer };
}

const inDialog = (page) => page.getByRole('dialog');

test.beforeEach(({ page }) => openWith(page, 'decks'));

test('a question gets pictures, a level and a language, and what is removed comes back after a reload', async ({
  page,
}) => {
  await button(page, 'Write a deck').click();
  await field(page, 'Deck name').fill('Ours');
  await field(page, 'Question').fill('Which has more?');
  await button(page, 'Picture for the question').click();
  await page.getByLabel('Take a photo').setInputFiles(await photo('teal'));
  await expect(field(page, 'What does it show?')).toBeFocused();
  await field(page, 'What does it show?').fill('Our pond');
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  await button(page, 'Picture options').click();
  await button(page, 'Picture for A').click();
  await expectTidy(page, 'the picker', PHONE_VIEWS);
  await field(page, 'Find a picture').fill('shee');
  await button(page, 'Sheep').click();
  await button(page, 'Picture for A').click();
  await page.getByLabel('How many to show').selectOption('3');
  await button(inDialog(page), 'Done').click();
  await radio(page, 'A is right').check();
  await button(page, 'Picture for B').click();
  await button(inDialog(page), 'Our pond').click();
  await field(page, 'Option B').fill('The pond');
  await page.getByText('Level and order').click();
  await radio(page, 'Under 5').check();
  await page.getByLabel('Keep the options in this order').check();
  await page.getByText('Language', { exact: true }).click();
  await page.getByLabel('Language of the questions').selectOption({ label: 'Welsh' });
  await expectTidy(page, 'a question with pictures', PHONE_VIEWS);
  await expectAccessible(page);

  await button(page, 'Remove A').click();
  await button(page, 'Picture for the question').click();
  await button(inDialog(page), 'Remove').click();
  await field(page, 'Question').fill('Which is woolly?');
  await expect.poll(async () => JSON.stringify(await storedRows(page, 'device'))).toContain('woolly');
  await page.reload();
  await button(page, 'Put it back').click();
  await expect(page.getByText('Option removed.')).toBeVisible();
  await button(page, 'Put it back').click();
  await button(page, 'Save deck').click();

  const [, deck] = await exported(page, 'Export Ours');
  const [image] = Object.keys(deck.images);
  const sheep = 'Sheep, 3 times';
  expect(deck).toEqual({
    version: 2,
    category: 'Ours',
    language: 'cy',
    questions: [
      {
        level: 1,
        question: 'Which is woolly?',
        picture: { image, description: 'Our pond' },
        options: [sheep, 'The pond'],
        optionPictures: [
          { option: sheep, image: 'builtin:ewe', description: sheep, count: 3 },
          { option: 'The pond', image, description: 'Our pond' },
        ],
        keepOrder: true,
        answer: sheep,
      },
    ],
    images: { [image]: expect.stringMatching(/^data:image\/jpeg/) },
  });

  // With the deck gone, its photo can only come from the file.
  await button(page, 'Delete Ours').click();
  await passGate(page);
  await button(page, 'Delete deck').click();
  await expect.poll(() => storedRows(page, 'images')).toEqual([]);
  await pick(page, { 'ours.json': JSON.stringify(deck) });
  await expect(page.getByRole('img', { name: 'Our pond' }).locator('img')).toHaveCount(2);
  await expect(page.getByText('Under 5')).toBeVisible();
  await button(page, 'Edit').click();
  await button(page, 'Save deck').click();
  expect((await exported(page, 'Export Ours'))[1]).toEqual(deck);
});

test('photos need only their names, and too many are refused with nothing lost', async ({ page }) => {
  await button(page, 'Use your photos').click();
  await field(page, 'Deck name').fill('Family');
  const notAPhoto = { name: 'clip.heic', mimeType: 'image/heic', buffer: Buffer.from('no') };
  await page
    .getByLabel('Add photos')
    .setInputFiles([notAPhoto, ...(await Promise.all(['red', 'blue', 'gold'].map(photo)))]);
  await expect(page.getByRole('alert')).toContainText('“clip.heic” is not a picture');
  for (const name of ['Gran', 'Rex', 'Bo']) {
    await page.keyboard.type(name);
    await page.keyboard.press('Enter');
    await expect(page.locator('.decks-photo input:focus')).toHaveValue(name === 'Bo' ? name : '');
  }
  await expectAccessible(page);

  await expect.poll(async () => JSON.stringify(await storedRows(page, 'device'))).toContain('"Bo"');
  const [largest] = JSON.stringify(await storedRows(page, 'device')).match(/image-\w+/);
  await storeRows(page, 'images', [[largest, `data:image/jpeg;base64,${'A'.repeat(8 * 1024 * 1024)}`]]);
  await page.getByLabel('Add photos').setInputFiles(await Promise.all(['pink', 'grey'].map(photo)));
  await expect(page.getByRole('alert')).toContainText(/8 MB.*2 photos were not added/);
  await button(page, 'Save deck').click();
  await expect(page.locator('.decks-dock').getByRole('alert')).toContainText('8 MB');
  await button(page, 'Remove Photo 1').click();
  await button(page, 'Save deck').click();
  await expect(ready(page)).toContainText('2 questions');

  await button(page, 'Play it in Trivia').click();
  await button(page, 'Start').click();
  await expect(page.locator('[data-game]')).toContainText(/Which picture shows (Rex|Bo)\?/);
  await expect(page.getByRole('button', { name: /\b(Rex|Bo)\b/ })).toHaveCount(2);
});

test('a photo is stored upright, small and with no place, even on a device whose language is no tag', async ({
  page,
}) => {
  await page.evaluate(() => Object.defineProperty(navigator, 'languages', { value: ['C'] }));
  const buffer = await sharp({ create: { width: 2000, height: 1000, channels: 3, background: 'teal' } })
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  await button(page, 'Use your photos').click();
  await page.getByLabel('Add photos').setInputFiles({ name: 'pond.jpg', mimeType: 'image/jpeg', buffer });
  await expect.poll(() => storedRows(page, 'images')).toHaveLength(1);
  const [address] = await storedRows(page, 'images');
  const { width, height, exif } = await sharp(Buffer.from(address.split(',')[1], 'base64')).metadata();
  expect([width, height, exif]).toEqual([320, 640, undefined]);
});
