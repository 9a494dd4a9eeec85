import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../../src/build/chromium.ts';
import { blockCount } from '../../src/parcels/frames.ts';
import { pack } from '../../src/parcels/pack.ts';
import { waysToSend } from '../../src/parcels/ways.ts';
import { arrive, serve } from '../e2e/app.ts';
import { film, withCamera } from '../e2e/camera.ts';
import { deckParcel, weekParcel } from '../parcels/samples.ts';
import { PHONE } from './phone.ts';
import { median } from './stats.ts';

const SEEDS = [1, 2, 3, 4, 5];

/** Notes in the page when it asks for the camera, and when a preview first shows. */
function watchPage() {
  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = (wanted) => {
    window.askedAt ??= performance.now();
    return getUserMedia(wanted);
  };
  new MutationObserver(() => {
    if (document.querySelector('[data-parcel]')) window.shownAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true });
}

async function secondsToArrive(browser, baseURL, kind) {
  const page = await browser.newPage({ ...PHONE, baseURL, serviceWorkers: 'block' });
  await page.addInitScript(watchPage);
  await arrive(page, 'scan');
  await page.locator(`[data-parcel="${kind}"]`).waitFor({ timeout: 120_000 });
  const ms = await page.evaluate(() => window.shownAt - window.askedAt);
  await page.close();
  return Number((ms / 1000).toFixed(1));
}

/** Prints how long a loop takes from the camera's start to the preview, through tests/e2e/camera.ts. */
export async function benchParcels() {
  const cases = [
    ['30-question deck', deckParcel(), 5],
    ['week of results', weekParcel(), 20],
  ];
  const folder = mkdtempSync(join(tmpdir(), 'playroom-camera-'));
  const video = join(folder, 'camera.y4m');
  const server = await serve();
  const browser = await chromium.launch(withCamera(chromiumLaunchOptions(), video));
  const table = {};
  try {
    for (const [name, parcel, target] of cases) {
      const { codes } = waysToSend(parcel, server.url);
      const times = [];
      for (const seed of SEEDS) {
        await film(video, codes, { seed });
        times.push(await secondsToArrive(browser, server.url, parcel.kind));
      }
      const packedBytes = pack(parcel).length;
      table[name] = {
        'JSON (bytes)': Buffer.byteLength(JSON.stringify(parcel)),
        'packed (bytes)': packedBytes,
        blocks: blockCount(packedBytes),
        'median (s)': median(times),
        'slowest (s)': Math.max(...times),
        target,
        met: Math.max(...times) <= target,
      };
    }
  } finally {
    await browser.close();
    server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
  console.log(`Parcels: from the camera's start to the preview, in ${SEEDS.length} films of each`);
  console.table(table);
  return table;
}
