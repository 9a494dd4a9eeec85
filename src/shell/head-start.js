// Runs inline after the prerendered page, before the app's code arrives.
{
  const { dataset, lang } = document.documentElement;
  /** @type {string[]} */
  const homePacks = [/* filled in by the build */];

  /** It is then fetched beside home's script, and not after it. @param {string} file */
  const preload = (file) => {
    const link = file.endsWith('.js')
      ? { rel: 'modulepreload', href: `assets/${file}` }
      : file.endsWith('.css')
        ? { rel: 'preload', as: 'style', href: `assets/${file}` }
        : { rel: 'preload', as: 'fetch', href: `assets/${lang}/${file}` };
    document.head.append(Object.assign(document.createElement('link'), { ...link, crossOrigin: '' }));
  };
  if (dataset.opening !== 'too-old') homePacks.forEach(preload);

  // The first visit's dialog takes input at once; ProfileForm picks up an early submit.
  if (dataset.opening === 'welcome') {
    const form = /** @type {HTMLFormElement} */ (document.querySelector('#welcome form'));
    form.closest('dialog')?.showModal();
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      form.dataset.submitted = 'early';
    });
  }

  if (dataset.opening === 'elsewhere') {
    // The page's home is not the screen to show. The styles have hidden it until now.
    document.getElementById('app')?.replaceChildren();
    delete dataset.opening;

    // A launch into a game asks for all of its files at once.
    const route = location.hash.slice(2);
    if (route) {
      fetch('game-files.json')
        .then((response) => response.json())
        .then((lists) => new Map(lists).get(route)?.forEach(preload))
        .catch(() => {});
    }
    // With its fonts at hand, the screen is laid out once.
    for (const font of document.fonts) font.load().catch(() => {});
  }
}
