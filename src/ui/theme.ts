import { observable } from '../lib/observable.ts';
import { settings } from '../storage/settings.ts';

/** The theme on screen, with `system` resolved. */
export const theme = observable<'light' | 'dark'>('light');

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Takes over from boot.js, which set the theme before the first paint. */
export function followTheme(): void {
  const systemDark = matchMedia('(prefers-color-scheme: dark)');
  const root = document.documentElement;
  const apply = (): void => {
    const chosen = settings.get().theme;
    const shown = chosen === 'system' ? (systemDark.matches ? 'dark' : 'light') : chosen;
    if (root.dataset.theme !== shown) {
      root.dataset.theme = shown;
      const paper = getComputedStyle(root).getPropertyValue('--paper');
      document.querySelector('meta[name="theme-color"]')?.setAttribute('content', paper);
    }
    theme.set(shown);
  };
  apply();
  settings.watch(apply);
  systemDark.addEventListener('change', apply);
}
