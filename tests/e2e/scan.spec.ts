import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeQR } from 'qr/decode.js';
import sharp from 'sharp';
import { fileText } from '../../src/parcels/file.ts';
import { parcelInLink } from '../../src/parcels/link.ts';
import { waysToSend } from '../../src/parcels/ways.ts';
import { BASE, deckParcel, linkTo } from '../parcels/samples.ts';
import { arrive, button, expect, setHidden, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { film, withCamera } from './camera.ts';
import { chooseFile, offeredLink, openLink, openParcel, paste } from './parcels.ts';
import { openWith } from './planted.ts';
import { expectTidy, PHONE_VIEWS } from './tidy.ts';

const SPACE = deckParcel('space');
const ANIMALS = deckParcel('animals');

const codesOf = (parcel) => waysToSend(parcel, BASE).codes;
const preview = (page) => page.locator('[data-parcel="deck"]');
const alert = (page) => page.getByRole('alert');

/** Notes each stream that the page is given. While `window.permission` is pending, so is the request. */
function watchCamera(page) {
  return page.addInitScript(() => {
    const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    Object.assign(window, { requests: 0, streams: [] });
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      window.requests++;
      await window.permission;
      const stream = await getUserMedia(wanted);
      window.streams.push(stream);
      return stream;
    };
  });
}

/** Whether each stream so far is still running. */
const expectStreams = (page, running) =>
  expect.poll(() => page.evaluate(() => window.streams.map(({ active }) => active))).toEqual(running);

const filmed = test.extend({
  videoFile: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'playroom-camera-'));
      await use(join(folder, 'camera.y4m'));
      rmSync(folder, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],
  launchOptions: [
    ({ launchOptions, videoFile }, use) => use(withCamera(launchOptions, videoFile)),
    { scope: 'worker' },
  ],
});

filmed.beforeEach(({ page }) => watchCamera(page));

filmed('a loop arrives through tilted, blurred and dropped frames', async ({ page, videoFile }) => {
  await film(videoFile, codesOf(SPACE), { dropped: 30 });
  await openWith(page, 'scan');
  await expect(preview(page)).toContainText('Our space quiz');
  await expectStreams(page, [false]);
  expect(await storedRows(page, 'decks')).toEqual([]);

  await film(videoFile, codesOf(deckParcel('animals', 1)));
  await button(page, 'Cancel').click();
  await expect(preview(page)).toContainText('Our animals quiz');
});

filmed('stray codes lose nothing, and the other parcel can be had instead', async ({ page, videoFile }) => {
  /** The camera reads its file again when it restarts. */
  async function pointAt(codes) {
    await setHidden(page, true);
    await expect.poll(() => page.evaluate(() => window.streams.some(({ active }) => active))).toBe(false);
    await film(videoFile, codes, { dropped: 0 });
    await setHidden(page, false);
  }
  const half = page.getByRole('progressbar', { name: /^50% has arrived/ });
  await film(videoFile, codesOf(SPACE).slice(0, 3), { dropped: 0 });
  await openWith(page, 'scan');
  await expect(half).toBeVisible();

  await pointAt(['https://example.com/menu']);
  await expect(alert(page)).toHaveText('That QR code is not from Pocket Playroom.');
  await pointAt(codesOf(ANIMALS));
  await expect(alert(page)).toContainText('mixed up');
  await expect(half).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Start again with the other one').click();
  await expect(preview(page)).toContainText('Our animals quiz');
});

filmed('the camera stops on leaving, even if it is allowed only afterwards', async ({ page, videoFile }) => {
  const leave = async () => {
    await page.getByRole('link', { name: 'Home' }).click();
    await expect(page.locator('video')).toHaveCount(0);
  };
  await film(videoFile, []);
  await openWith(page, 'scan');
  await expectStreams(page, [true]);
  await expectTidy(page, 'scan', PHONE_VIEWS);
  await leave();
  await expectStreams(page, [false]);

  await page.evaluate(() => void (window.permission = new Promise((allow) => (window.allow = allow))));
  await page.goto('./#/scan');
  await page.waitForFunction(() => window.requests === 2);
  await leave();
  await page.evaluate(() => window.allow());
  await expectStreams(page, [false, false]);
});

filmed('a camera that is refused or lost says so, and can be tried again', async ({ page, videoFile }) => {
  await film(videoFile, []);
  await arrive(page);
  await page.evaluate(() => {
    window.permission = { then: (_, refuse) => refuse(new DOMException('', 'NotAllowedError')) };
  });
  await page.goto('./#/scan');
  await expect(page.getByText('no permission to use the camera')).toBeVisible();

  await page.evaluate(() => delete window.permission);
  await button(page, 'Try the camera again').click();
  await expect(page.getByText('Point the camera')).toBeVisible();
  await page.evaluate(() => window.streams[0].getTracks()[0].stop());
  await expect(page.getByText('The camera is not working')).toBeVisible();
});

test('a link opens with no camera, through a first visit, a reload and another link', async ({ page }) => {
  await watchCamera(page);
  await openParcel(page, SPACE);
  await page.locator('#welcome form').evaluate((form) => {
    form.elements.namedItem('name').value = 'Ada';
    form.elements.namedItem('avatar').value = 'fox';
    form.requestSubmit();
  });
  await page.waitForSelector('#welcome', { state: 'detached' });
  await expect(preview(page)).toContainText('Our space quiz');
  await expect.poll(() => storedRows(page, 'profiles')).toHaveLength(1);
  await page.reload();
  await expect(preview(page)).toContainText('Our space quiz');
  await openParcel(page, ANIMALS);
  await expect(preview(page)).toContainText('Our animals quiz');
  await openLink(page, linkTo(SPACE, BASE).slice(0, -30));
  await expect(alert(page)).toContainText('cut short');
  expect(await page.evaluate(() => window.requests)).toBe(0);

  await button(page, 'Back to scanning').click();
  await expect(page).toHaveURL(/#\/scan$/);
});

test('with no camera, pasting and files take over, and a refusal keeps what was typed', async ({ page }) => {
  await openWith(page, 'scan');
  await expect(page.getByText('No camera was found')).toBeVisible();
  await paste(page, 'https://example.com/menu');
  await expect(alert(page)).toContainText('not one that Pocket Playroom made');
  await chooseFile(page, readFileSync('tests/fixtures/formats/backup-v1.json', 'utf8'));
  await expect(alert(page)).toContainText('That is a backup');
  await expect(page.getByLabel('Link or code')).toHaveValue('https://example.com/menu');
  await expectAccessible(page);

  await paste(page, `Here you are (${linkTo(SPACE, BASE).replace(/.{72}/g, '$&\r\n')}).`);
  await expect(preview(page)).toContainText('Our space quiz');
  await button(page, 'Cancel').click();
  await chooseFile(page, ANIMALS);
  await expect(preview(page)).toContainText('Our animals quiz');
});

test('Send shows the frames that the films are made of, with the same parcel as a link and a file', async ({
  page,
  context,
}) => {
  const [deck] = SPACE.body.decks;
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openWith(page, 'decks', { stores: { decks: [[deck.id, deck]] } });
  await page.getByRole('button', { name: `Send ${deck.category}` }).click();
  const link = await offeredLink(page);
  const parcel = parcelInLink(link);
  expect(parcel.body.decks[0].questions).toEqual(deck.questions);

  const code = page.getByRole('img', { name: 'Moving QR code' });
  const seen = new Set();
  async function readScreen() {
    const { data, info } = await sharp(await code.screenshot())
      .raw()
      .toBuffer({ resolveWithObject: true });
    return seen.add(decodeQR({ data, width: info.width, height: info.height })).size;
  }
  await page.emulateMedia({ colorScheme: 'dark' });
  // With reduced motion, it starts slow.
  await button(page, 'Faster').click();
  await expect.poll(readScreen, { intervals: [50] }).toBeGreaterThan(3);
  expect(codesOf(parcel)).toEqual(expect.arrayContaining([...seen]));
  await button(page, 'Pause').click();

  await button(page, 'Copy').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(fileText(parcel));

  await expectAccessible(page);
  await expectTidy(page, 'send', PHONE_VIEWS);
  expect(scripts.filter((url) => url.includes('code-reader'))).toEqual([]);
});
