// `npm run screenshots`: plays seeded matches, and photographs them for the manifest and the README.
import sharp from 'sharp';
import { FORM_FACTORS, pathOf, SCREENSHOTS } from '../../src/build/screenshots.ts';
import { arrive, test } from '../e2e/app.ts';
import { SCENES } from './scenes.ts';

const FIRST_SEED = 7;
const TODAY = '2026-06-06T10:00:00Z';
const README_PHONES = { home: 'light', array: 'dark', pig: 'light', dice: 'dark' };

const ROW_OF_PHONES = `
  body { display: flex; gap: 20px; width: max-content; margin: 0 }
  img { width: 360px; border: 8px solid #454c66; border-radius: 30px }`;

/** Gives each match the next seed, so that a record is not one match over and over. */
function seedInTurn(seed) {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (words) => (words.length === 1 ? words.fill(seed++) : draw(words));
}

async function photograph(page, formFactor, colorScheme) {
  const { width, height, scale } = FORM_FACTORS[formFactor];
  await page.setViewportSize({ width, height });
  await page.emulateMedia({ colorScheme });
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  // A new size may bring a panel and its chart, so the picture is taken once it has stopped changing.
  const options = { animations: 'disabled', scale: scale === 1 ? 'css' : 'device' };
  for (let last, same = 0; ;) {
    const picture = await page.screenshot(options);
    same = last?.equals(picture) ? same + 1 : 0;
    if (same === 3) return picture;
    last = picture;
  }
}

async function sideBySide(browser, pictures) {
  const page = await browser.newPage({ deviceScaleFactor: 1.5, viewport: { width: 1600, height: 700 } });
  const images = pictures.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  await page.setContent(`<!doctype html><style>${ROW_OF_PHONES}</style>${images.join('')}`);
  return page.locator('body').screenshot({ omitBackground: true });
}

test('take the screenshots', async ({ page, browser }) => {
  await page.addInitScript(seedInTurn, FIRST_SEED);
  await page.clock.setFixedTime(TODAY);
  await arrive(page);

  const files = new Map();
  const phones = new Map();
  for (const [scene, stage] of Object.entries(SCENES)) {
    await test.step(scene, () => stage(page));
    for (const shot of SCREENSHOTS.filter((listed) => listed.scene === scene)) {
      files.set(`public/${pathOf(shot)}`, await photograph(page, shot.formFactor, shot.theme));
    }
    if (scene in README_PHONES) phones.set(scene, await photograph(page, 'narrow', README_PHONES[scene]));
  }
  const row = Object.keys(README_PHONES).map((scene) => phones.get(scene));
  files.set('docs/screenshot.png', await sideBySide(browser, row));

  // Only now, so that a failed run leaves the old pictures.
  for (const [path, picture] of files) await sharp(picture).png({ palette: true, dither: 0 }).toFile(path);
});
