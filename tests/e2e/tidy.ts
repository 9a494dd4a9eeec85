import { expect } from './app.ts';

/** A match must fit without scrolling where `fits` is set. The last is the size at which tests play. */
export const VIEWS = [
  { width: 1280, height: 800 },
  { width: 768, height: 1024 },
  { width: 640, height: 360, fits: true },
  { width: 320, height: 568 },
  { width: 360, height: 640, textSize: '200%' },
  { width: 360, height: 640, fits: true },
];
export const PHONE_VIEWS = VIEWS.filter(({ width }) => width < 768);

/** Runs in the page, and lists what is wrong with it. */
async function flawsIn({ width, height, fits, hasWholeWords, textSize = '' }) {
  const root = document.documentElement;
  root.style.fontSize = textSize;
  // Laying the page out asks for the fonts that it needs.
  root.getBoundingClientRect();
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const nameOf = (one) =>
    `${one.localName}.${one.className} ${(one.ariaLabel ?? one.textContent).slice(0, 20)}`;
  const flaws = [];

  if ('ran' in window) flaws.push('markup ran');
  if (document.querySelector('img[src="x"], ins')) flaws.push('markup became an element');

  for (const one of [root, ...all('dialog, .setup-choices, .record-beside, .finale, .question-card')])
    if (one.scrollWidth > one.clientWidth) flaws.push(`${nameOf(one)} scrolls sideways`);

  for (const one of fits ? all('.match :is(.score, .board, .actions)') : []) {
    const { left, top, right, bottom } = one.getBoundingClientRect();
    if (left < 0 || top + scrollY < 0 || right > width || bottom + scrollY > height)
      flaws.push(`${nameOf(one)} is out of view`);
  }

  for (const one of all('.match .actions'))
    if (one.getBoundingClientRect().bottom > height + 1) flaws.push('the next action is below the screen');

  for (const one of all('button, a[href], input, select, textarea, summary')) {
    const isInSentence = one.matches('p a, li a') && getComputedStyle(one).display === 'inline';
    if (isInSentence || one.closest('.unseen')) continue;
    const least = one.closest('.array-grid') ? 24 : 44;
    if (Math.min(one.offsetWidth, one.offsetHeight) < least)
      flaws.push(`${nameOf(one)} is only ${one.offsetWidth}×${one.offsetHeight}`);
  }

  if (fits && hasWholeWords && all('.match').length > 0 && root.scrollHeight > height)
    flaws.push('play scrolls');

  const texts = document.createTreeWalker(
    document.querySelector('dialog:modal') ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (hasWholeWords && texts.nextNode()) {
    const { currentNode: text } = texts;
    const parent = text.parentElement;
    if (!parent.checkVisibility() || parent.closest('.unseen, .clipped, textarea')) continue;
    if (parent.offsetHeight === 1) continue;
    const isCut =
      parent.scrollWidth > parent.clientWidth + 1 || parent.scrollHeight > parent.clientHeight + 8;
    if (isCut && getComputedStyle(parent).overflow === 'hidden') flaws.push(`${nameOf(parent)} is cut short`);
    const box = parent
      .closest('button, a.button, .chip, .tile, .prompt, .shelf-note')
      ?.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[[\p{L}\p{M}]--\p{sc=Han}]{2,}/gv)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()];
      if (new Set(pieces.map(({ top }) => Math.round(top))).size > 1) flaws.push(`"${word}" is broken`);
      const isOutside = ({ left, right, top, bottom }) =>
        left < box.left ||
        right > box.right ||
        (top + bottom) / 2 < box.top ||
        (top + bottom) / 2 > box.bottom;
      if (box && pieces.some(isOutside)) flaws.push(`"${word}" spills out of ${nameOf(parent)}`);
    }
  }
  return flaws;
}

export async function expectTidy(page, screen, views = VIEWS) {
  for (const view of views) {
    await page.setViewportSize({ width: view.width, height: view.height });
    expect.soft(await page.evaluate(flawsIn, view), `${screen} at ${JSON.stringify(view)}`).toEqual([]);
  }
}
