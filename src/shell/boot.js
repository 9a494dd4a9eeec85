// Runs inline before the prerendered page. The first paint waits for it, so it must stay small. It is ES5, because
// a browser that is too old for the app has to run it too.
/* eslint-disable @typescript-eslint/no-unused-vars -- ES5 has no `catch` without a name */
(function () {
  var root = document.documentElement;
  /** @type {string[]} */
  var languages = [/* filled in by the build */];
  /** @type {string[]} */
  var rightToLeft = [/* filled in by the build */];

  /** The first of these tags that the app has, in any variety: a Portuguese phone gets Brazil's. @param {readonly string[]} tags */
  function firstKnown(tags) {
    for (var i = 0; i < tags.length; i++) {
      var tag = String(tags[i]);
      var alike = languages.filter(function (known) {
        return known.split('-')[0] === tag.toLowerCase().split('-')[0];
      });
      if (alike.length > 0) return alike.indexOf(tag) < 0 ? String(alike[0]) : tag;
    }
    return 'en';
  }
  var deviceLanguage = firstKnown(navigator.languages || [navigator.language]);

  // The newest things that the app cannot do without. Safari has both from 15.4, Chrome and Firefox from 98.
  if (!window.structuredClone || !window.HTMLDialogElement) {
    root.setAttribute('data-opening', 'too-old');
    if (deviceLanguage === 'en') return;
    var translation = document.createElement('script');
    translation.src = 'too-old/' + deviceLanguage + '.js';
    document.head.appendChild(translation);
    return;
  }

  /** @type {{ theme?: unknown, playerId?: unknown, hiddenGames?: unknown[] }} */
  var stored = {};
  // The page's home has every game on it, so it is not shown to a child who may have fewer.
  var hidesGames = false;
  var chosenLanguage = '';
  try {
    chosenLanguage = JSON.parse(localStorage.getItem('pocket-playroom:language') || 'null');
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

  root.dataset.deviceLanguage = deviceLanguage;
  root.lang = languages.indexOf(chosenLanguage) < 0 ? deviceLanguage : chosenLanguage;
  if (rightToLeft.indexOf(root.lang) >= 0) root.dir = 'rtl';
  // The page is in English.
  root.dataset.opening =
    root.lang !== 'en' || (stored.playerId && (hidesGames || location.hash.length > 2))
      ? 'elsewhere'
      : stored.playerId
        ? 'home'
        : 'welcome';
})();
