// Runs in the page, and says what is wrong with the screen as it is drawn. An engine that does not know a rule of
// the styles skips it in silence, so only measuring finds out.
(() => {
  /** Things that are sized in container units, and their least width in pixels. Without the units they shrink. */
  const LEAST_WIDTHS = {
    '.setup-form:not(.stake-setup) .setup-hero > div': 70,
    '.stake-setup .stake-tray .die': 36,
    '.board .die[role="img"]': 36,
    '.board [aria-label^="Row "]': 24,
    '.board [aria-label^="Card "]': 56,
    '.finale > .picture': 26,
  };

  /** Grids that should grow until they nearly fill the board, one way or the other. */
  const GRIDS = ['.board [aria-label^="Row "]', '.board [aria-label^="Card "]'];
  const LEAST_SHARE_OF_BOARD = 0.75;

  const boxOf = (element) => element.getBoundingClientRect();
  const isShown = (element) => element.getClientRects().length > 0;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);

  function isStretched(dialog) {
    const drawn = dialog.offsetHeight;
    Object.assign(dialog.style, { bottom: 'auto', height: 'auto' });
    const needed = dialog.offsetHeight;
    Object.assign(dialog.style, { bottom: '', height: '' });
    return Math.abs(drawn - needed) > 1;
  }

  function isOffScreen(element) {
    const { left, top, right, bottom } = boxOf(element);
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  }

  function shareOf(board, cells) {
    const boxes = cells.map(boxOf);
    const span = (from, to) =>
      Math.max(...boxes.map((box) => box[to])) - Math.min(...boxes.map((box) => box[from]));
    return Math.max(span('left', 'right') / board.clientWidth, span('top', 'bottom') / board.clientHeight);
  }

  /** The colours of a chip and of what is drawn in it, leaving out pictures and words. */
  function coloursOf(chip) {
    const styles = [chip, ...chip.children].filter(isShown).map((part) => getComputedStyle(part));
    return styles.map(({ backgroundColor, borderTopColor }) => backgroundColor + borderTopColor).join();
  }

  function looksUnchosen(radio) {
    const chosen = coloursOf(radio.closest('.chip'));
    radio.checked = false;
    const unchosen = coloursOf(radio.closest('.chip'));
    radio.checked = true;
    return chosen === unchosen;
  }

  function pageFlaws() {
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      shown('.rescue').length > 0 && 'the screen tripped',
      scrollWidth > clientWidth && 'the page scrolls sideways',
      shown('dialog[open]').some(isStretched) && 'a dialog does not fit its contents',
      shown('dialog[open]').some(isOffScreen) && 'a dialog runs off the screen',
      shown('.chip :checked').some(looksUnchosen) && 'a chosen chip looks like the others',
      ...[...document.querySelectorAll('svg use')]
        .filter((use) => boxOf(use.ownerSVGElement).width > 0 && use.getBBox().width === 0)
        .map((use) => `${use.getAttribute('href')} is blank`),
      ...Object.entries(LEAST_WIDTHS)
        .filter(([selector, least]) => shown(selector).some((piece) => boxOf(piece).width < least - 0.5))
        .map(([selector, least]) => `${selector} is under ${least}px wide`),
    ];
  }

  function matchFlaws(board) {
    const { scrollHeight, clientHeight } = document.documentElement;
    return [
      scrollHeight > clientHeight && 'the match does not fit',
      board.clientHeight < clientHeight / 3 && 'the board has collapsed',
      shown('.finale, .board .die, .board button, .actions button').some(isOffScreen) &&
        'a piece or a button is off the screen',
      ...GRIDS.filter((cells) => shown(cells).length > 0)
        .filter((cells) => shareOf(board, shown(cells)) < LEAST_SHARE_OF_BOARD)
        .map((cells) => `${cells} leaves the board half empty`),
    ];
  }

  window.layoutFlaws = () =>
    [...pageFlaws(), ...shown('[data-game] .board').flatMap(matchFlaws)].filter(Boolean);
})();
