// Runs inline before the prerendered page. The first paint waits for it, so it must stay small. It is ES5, because
// a browser that is too old for the app has to run it too.
/* eslint-disable @typescript-eslint/no-unused-vars -- ES5 has no `catch` without a name */
(function () {
  var root = document.documentElement;
  // The newest things that the app cannot do without. Safari has both from 15.4, Chrome and Firefox from 98.
  if (!window.structuredClone || !window.HTMLDialogElement) {
    root.setAttribute('data-opening', 'too-old');
    return;
  }

  /** @type {{ theme?: unknown, playerId?: unknown, hiddenGames?: unknown[] }} */
  var stored = {};
  // The page's home has every game on it, so it is not shown to a child who may have fewer.
  var hidesGames = false;
  try {
    stored = JSON.parse(localStorage.getItem('pocket-playroom:settings') || '') || {};
    hidesGames =
      (stored.hiddenGames || []).length > 0 ||
      /"under-5"|"hiddenGames":{[^}]*true/.test(localStorage.getItem('pocket-playroom:greeting') || '');
  } catch (error) {
    // A first visit, or no storage.
  }

  var isDark =
    stored.theme === 'dark' ||
    (stored.theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  root.dataset.theme = isDark ? 'dark' : 'light';
  var toolbarColour = document.querySelector('meta[name="theme-color"]');
  // The dark theme's --paper: reading it from the styles would cost a style pass.
  if (isDark && toolbarColour) toolbarColour.setAttribute('content', '#131b36');
  root.dataset.opening = !stored.playerId
    ? 'welcome'
    : hidesGames || location.hash.length > 2
      ? 'elsewhere'
      : 'home';
})();
