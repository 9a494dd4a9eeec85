// Runs inline after the prerendered page, before the app's code arrives.
{
  const { dataset } = document.documentElement;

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

    // A game's files are fetched beside home's, not after them.
    /** @type {Record<string, string[]>} */
    const filesByRoute = {/* filled in by the build */};
    for (const href of new Map(Object.entries(filesByRoute)).get(location.hash.slice(2)) ?? []) {
      const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
      document.head.append(Object.assign(document.createElement('link'), { ...kind, href, crossOrigin: '' }));
    }
    // With its fonts at hand, the screen is laid out once.
    for (const font of document.fonts) font.load().catch(() => {});
  }
}
