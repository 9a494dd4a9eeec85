import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import project from '../../package.json' with { type: 'json' };
import { readTranslation } from '../../src/build/languages.ts';
import { expect, test } from './app.ts';
import { expectTidy } from './tidy.ts';
import { beginTour, tourGames, tourPages } from './tour.ts';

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
    // The page's own English is hidden until it is cleared away.
    if (document.documentElement.dataset.opening === 'elsewhere') return;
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

const LATIN_WORD = /[a-z]{2,}/gi;

/** Names, such as the app's and those of file formats. Placeholders and plural forms are not shown. */
function latinWordsOf(tag) {
  const literals = (elements) =>
    elements.flatMap(({ type, value, options = {} }) =>
      type === TYPE.literal ? value : Object.values(options).flatMap((option) => literals(option.value)),
    );
  const messages = Object.values(readTranslation(tag, 'messages.json')).flatMap(Object.values);
  return [project.author, ...messages.flatMap((message) => literals(parse(message, { ignoreTag: true })))]
    .join(' ')
    .match(LATIN_WORD);
}

for (const [tag, name] of Object.entries(NAMES)) {
  test.describe(tag, () => {
    test.use({ locale: tag });

    for (const [part, tour] of Object.entries({ games: tourGames, pages: tourPages })) {
      test(`the ${part} fit a small phone, and no word has missed its catalogue`, async ({ page }) => {
        test.slow(part === 'games', 'It plays six matches, and measures every state of each.');
        const latin = new Set();
        await page.exposeFunction('noteLatin', (words) =>
          words.match(LATIN_WORD).forEach((word) => latin.add(word)),
        );
        // Every Latin word of a script that has none of its own must be in the translation.
        if (tag !== 'de') await page.addInitScript(listenForLatin);
        // Each look starts at the size where the last one ended, which halves the resizing.
        const views = [...VIEWS];
        const look = (screen) => expectTidy(page, screen, views.reverse());
        await beginTour(page, tag, name, look);
        await page.reload();
        await tour(page, tag, look);
        const known = latinWordsOf(tag);
        expect([...latin].filter((word) => !known.includes(word))).toEqual([]);
      });
    }
  });
}
