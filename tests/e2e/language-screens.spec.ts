import { expect, match, test } from './app.ts';
import { expectTidy } from './tidy.ts';
import { beginTour, tourGames, tourPages } from './tour.ts';
import { wordsIn } from './words.ts';

// German has the longest words, Hindi the tallest letters, and Arabic runs the other way.

const NAMES = { de: 'Jörg', hi: 'मीरा', ar: 'سارة' };
const VIEWS = [
  { width: 320, height: 568, fits: true, hasWholeWords: true },
  { width: 360, height: 640, fits: true, hasWholeWords: true },
];

/** Runs in the page, and notes every Latin word that is ever shown or announced. */
function listenForLatin() {
  const ATTRIBUTES = ['aria-label', 'title', 'placeholder', 'alt'];
  const within = (node) => (node instanceof Element ? [node, ...node.querySelectorAll('*')] : []);
  new MutationObserver((changes) => {
    const changed = changes.flatMap(({ target, addedNodes }) => [
      target instanceof Text ? target.parentElement : target,
      ...[...addedNodes].flatMap(within),
    ]);
    const said = [...new Set(changed)]
      .filter((node) => node?.closest?.('#app') && !node.closest('[translate=no]'))
      .flatMap((element) => [
        ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
      ]);
    for (const words of said) if (/[a-z]{2}/i.test(words)) window.noteLatin(words);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
}


for (const [tag, name] of Object.entries(NAMES)) {
  test.describe(tag, () => {
    test.use({ locale: tag });

    for (const [part, tour] of Object.entries({ games: tourGames, pages: tourPages })) {
      test(`the ${part} fit a small phone, and no word has missed its catalogue`, async ({ page }) => {
        const latin = new Set();
        await page.exposeFunction('noteLatin', (words) => latin.add(words));
        // Every Latin word of a script that has none of its own must be in the translation.
        if (tag !== 'de') await page.addInitScript(listenForLatin);
        const look = (screen) => expectTidy(page, screen, VIEWS);
        await beginTour(page, tag, name, look);
        await tour(page, tag, look);
        expect([...latin]).toEqual([]);
      });
    }
  });
}
