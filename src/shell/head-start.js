// Runs inline after the prerendered page, before the app's code arrives.
{
  // The first visit's dialog takes input at once; ProfileForm picks up an early submit.
  if (document.documentElement.dataset.opening === 'welcome') {
    const form = /** @type {HTMLFormElement} */ (document.querySelector('#welcome form'));
    form.closest('dialog')?.showModal();
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      form.dataset.submitted = 'early';
    });
  }

  // A launch straight into a game fetches its files beside home's, not after them.
  /** @type {Record<string, string[]>} */
  const filesByRoute = {/* filled in by the build */};
  for (const href of new Map(Object.entries(filesByRoute)).get(location.hash.slice(2)) ?? []) {
    const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
    document.head.append(Object.assign(document.createElement('link'), { ...kind, href, crossOrigin: '' }));
  }
  // Home is not the screen that was asked for. With its fonts at hand, the right one is laid out once.
  if (document.documentElement.dataset.opening === 'elsewhere') {
    document.getElementById('app')?.replaceChildren();
    for (const font of document.fonts) font.load().catch(() => {});
  }
}
