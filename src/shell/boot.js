// Runs inline before the prerendered page. The first paint waits for it, so it must stay small.
{
  const root = document.documentElement;
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem('pocket-playroom:settings') ?? '');
  } catch {
    // A first visit, or no storage.
  }

  const chosen = stored?.theme;
  const isDark =
    chosen === 'dark' || (chosen !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  root.dataset.theme = isDark ? 'dark' : 'light';
  // The dark theme's --paper: reading it from the styles would cost a style pass.
  if (isDark) document.querySelector('meta[name="theme-color"]')?.setAttribute('content', '#131b36');
  root.dataset.opening = !stored?.playerId ? 'welcome' : location.hash.length > 2 ? 'elsewhere' : 'home';
}
