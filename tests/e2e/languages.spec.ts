import { LANGUAGES } from '../../src/build/languages.ts';
import {
  arrive,
  button,
  expect,
  holdBack,
  offlineCopy,
  radio,
  resultsStored,
  storedRows,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { evict, forgetHttpCache, readyLine, storedLanguages } from './cache.ts';
import { ADA, openWith } from './planted.ts';
import { playToTheEnd, startShortMatch } from './players/index.ts';
import { wordsIn } from './words.ts';

const root = (page) => page.locator('html');
const languageSelect = (page) => page.locator('.language-select select');

/** Runs in the page, and notes what every frame shows. */
function watchFrames() {
  window.shown = new Set();
  const note = () => {
    // Not #app's: an element that is itself hidden gives all of its text.
    const words = document.body?.innerText.trim();
    // A blank frame may come before the page's first script, which sets the language.
    if (words) window.shown.add(`${document.documentElement.lang}: ${words}`);
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

async function expectNoFrameInEnglish(page) {
  await page.waitForFunction(() => window.shown.size > 0);
  const frames = await page.evaluate(() => [...window.shown]);
  expect(frames.filter((frame) => /^en:|Array Game|Who's playing/.test(frame))).toEqual([]);
}

/** Holds home's script back, so that the page is on its own for a while. */
const delayScript = (page) =>
  page.route('**/assets/index-*.js', (route) => void setTimeout(() => route.continue(), 200));

for (const [device, tag] of Object.entries({
  'pt-PT': 'pt-BR',
  'zh-CN': 'zh-Hans',
  'ar-EG': 'ar',
  'ja-JP': 'en',
})) {
  test.describe(`a phone set to ${device}`, () => {
    test.use({ locale: device });
    test(`starts in ${tag}`, async ({ page }) => {
      await page.goto('./');
      await expect(wordsIn(tag).named(page, 'button', "Let's play")).toBeVisible();
      await expect(root(page)).toHaveAttribute('lang', tag);
      await expect(root(page)).toHaveAttribute('dir', tag === 'ar' ? 'rtl' : 'ltr');
      await expect(languageSelect(page)).toHaveValue(tag);
    });
  });
}

test.describe('on a Spanish phone', () => {
  test.use({ locale: 'es-MX' });
  const { named, words } = wordsIn('es');

  test('neither a first visit nor a launch shows any English', async ({ page }) => {
    await page.addInitScript(watchFrames);
    await delayScript(page);
    await arrive(page);
    await expectNoFrameInEnglish(page);
    await page.reload();
    await named(page, 'link', 'Settings').waitFor();
    await expectNoFrameInEnglish(page);
  });

  test('a browser that is too old is told so in Spanish', async ({ page }) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, 'structuredClone'));
    await page.goto('./');
    await expect(page.locator('.too-old')).toHaveText(
      words('Pocket Playroom needs at least iOS or Safari 15.4, Chrome 100 or Firefox 100.'),
    );
  });
});

test('the first visit offers each language in its own name, and keeps what was typed', async ({ page }) => {
  await page.addInitScript(watchFrames);
  await page.goto('./');
  const select = page.getByRole('combobox', { name: 'Language', exact: true });
  await expect(select.locator('option')).toHaveText(LANGUAGES.map(({ name }) => name));
  await page.getByRole('textbox').fill('سارة');
  await radio(page, 'Fox').check();
  await select.selectOption({ label: 'العربية' });
  const { named } = wordsIn('ar');
  await expect(named(page, 'button', "Let's play")).toBeVisible();
  await expectAccessible(page);
  await named(page, 'textbox', 'Name').press('Enter');
  await expect.poll(() => storedRows(page, 'profiles')).toMatchObject([{ name: 'سارة', language: 'ar' }]);

  await delayScript(page);
  await page.reload();
  await named(page, 'link', 'Settings').waitFor();
  await expect(root(page)).toHaveAttribute('dir', 'rtl');
  await expectNoFrameInEnglish(page);
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`)))
    .toContain('Round loaded');
});

test('a language that is chosen before the code arrives goes to the first player', async ({ page }) => {
  const release = await holdBack(page, '**/assets/index-*.js');
  await page.goto('./', { waitUntil: 'commit' });
  await languageSelect(page).selectOption('de');
  await page.getByRole('textbox').fill('Jörg');
  await radio(page, 'Fox').check();
  await button(page, "Let's play").click();
  release();
  await expect(wordsIn('de').named(page, 'link', 'Settings')).toBeVisible();
  await expect.poll(() => storedRows(page, 'profiles')).toMatchObject([{ language: 'de' }]);
});

test('a slow choice does not undo a later one, and a built-in deck goes by its new name', async ({
  page,
}) => {
  await arrive(page);
  await startShortMatch(page, 'trivia');
  await playToTheEnd(page, 'trivia');
  await resultsStored(page, 1);
  await page.goto('./#/settings');
  const release = await holdBack(page, '**/assets/de/**');
  await languageSelect(page).selectOption('de');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await languageSelect(page).selectOption('fr');
  await expect(root(page)).toHaveAttribute('lang', 'fr');
  await Promise.all([page.waitForResponse('**/assets/de/home-*'), release()]);
  await page.goto('./#/trivia');
  await wordsIn('fr').named(page, 'button', 'Leaderboard').click();
  await expect(page.locator('.results')).toContainText('Animaux');
  expect(await storedRows(page, 'profiles')).toMatchObject([{ language: 'fr' }]);
});

test('a launch whose words are slow to come opens for the same child', async ({ page }) => {
  await openWith(page, '', {
    profiles: [{ ...ADA, id: 'bo', name: 'Bo', createdAt: ADA.createdAt + 1 }, ADA],
  });
  await page.route('**/home-*.json', (route) => void setTimeout(() => route.continue(), 300));
  await page.goto('./?launch#/');
  await page.getByRole('link', { name: 'change player' }).click();
  await expect(page.locator('.player[aria-current]')).toContainText('Bo');
});

test('each child has their own language, a new one starts in the language on screen, and one tap gives it to all', async ({
  page,
}) => {
  const bo = { ...ADA, id: 'bo', name: 'Bo', language: 'tlh' };
  await openWith(page, 'settings', { profiles: [ADA, bo] });
  await page.getByRole('combobox', { name: 'Language', exact: true }).selectOption('de');
  const { named } = wordsIn('de');
  await expect(named(page, 'heading', 'Settings')).toBeVisible();
  await expect(languageSelect(page)).toHaveValue('de');
  const playAs = async (name, tag) => {
    await page.goto('./#/players');
    await page.locator('.player', { hasText: name }).click();
    await expect(root(page)).toHaveAttribute('lang', tag);
  };
  // A language from a newer version is kept, and the device's is shown.
  await playAs('Bo', 'en');
  await playAs('Ada', 'de');

  await page.goto('./#/players');
  await named(page, 'button', 'Add a player').click();
  await named(page, 'radio', 'Owl').check();
  await named(page, 'textbox', 'Name').fill('Cy');
  await named(page, 'textbox', 'Name').press('Enter');
  const languages = async () => (await storedRows(page, 'profiles')).map(({ language }) => language).sort();
  await expect.poll(languages).toEqual(['de', 'de', 'tlh']);
  await named(page, 'link', 'Settings').click();
  await named(page, 'button', 'Use it for everyone').click();
  await expect.poll(languages).toEqual(['de', 'de', 'de']);
});

test('with no offline copy and no signal, choosing a language says so and changes nothing', async ({
  page,
  server,
}) => {
  await arrive(page, 'settings');
  await languageSelect(page).waitFor();
  server.stop();
  await languageSelect(page).selectOption('fr');
  await expect(page.getByRole('alert')).toContainText('needs a signal');
  await expect(languageSelect(page)).toHaveValue('en');
});

test.describe('the offline copy', () => {
  test.use({ serviceWorkers: 'allow' });

  test('holds the languages in use, and refuses another with no signal', async ({ page, server }) => {
    await openWith(page, 'settings', { profiles: [ADA, { ...ADA, id: 'bo', name: 'Bo', language: 'hi' }] });
    await page.getByText('Ready to play offline').waitFor();
    await expect.poll(() => storedLanguages(page)).toEqual(['en', 'hi']);
    await languageSelect(page).selectOption('ru');
    await expect.poll(() => storedLanguages(page)).toEqual(['hi', 'ru']);

    server.stop();
    await forgetHttpCache(page);
    const before = await storedRows(page, 'profiles');
    await languageSelect(page).selectOption('fr');
    await expect(page.getByRole('alert')).toHaveText(
      wordsIn('ru').words(
        'That language is not on this device yet, and needs a signal. Go online and choose it again.',
      ),
    );
    await expect(languageSelect(page)).toHaveValue('ru');
    expect(await storedRows(page, 'profiles')).toEqual(before);

    await page.goto('./?launch#/players');
    await page.locator('.player', { hasText: 'Bo' }).click();
    await expect(wordsIn('hi').named(page, 'link', 'Settings')).toBeVisible();
  });

  test('puts back the words that a phone has cleared, and until then says that it needs a signal', async ({
    page,
    server,
  }) => {
    await arrive(page);
    await expect(readyLine(page)).toBeVisible();
    await evict(page, /assets\/en\//);
    await page.reload();
    await expect(readyLine(page)).toBeVisible();
    server.stop();
    await evict(page, /assets\/en\//);
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Pocket Playroom needs a signal' })).toBeVisible();
  });

  test('gives a language that it has, if the phone is set to another with no signal', async ({
    page,
    server,
  }) => {
    await arrive(page);
    await offlineCopy(page);
    server.stop();
    await forgetHttpCache(page);
    await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['ar'] }));
    for (let launch = 0; launch < 2; launch++) {
      await page.reload();
      await expect(button(page, 'Mute')).toBeVisible();
      await expect(root(page)).toHaveAttribute('dir', 'ltr');
    }
  });
});
