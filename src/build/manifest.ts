import type { ManifestOptions } from 'vite-plugin-pwa';
import type { Prerendered } from './prerender.tsx';
import { pathOf, SCREENSHOTS, sizeOf } from './screenshots.ts';

const PAPER = '#fbf2e2';

/** Every address is relative, so the app installs from any sub-path. */
export function manifest({ name, shortName, description, games }: Prerendered): Partial<ManifestOptions> {
  const smallIcon = { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' };
  return {
    name,
    short_name: shortName,
    description,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: PAPER,
    theme_color: PAPER,
    categories: ['education', 'games', 'kids'],
    icons: [
      smallIcon,
      { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    screenshots: SCREENSHOTS.map((shot) => ({
      src: pathOf(shot),
      sizes: sizeOf(shot),
      type: 'image/png',
      form_factor: shot.formFactor,
      label: shot.label,
    })),
    shortcuts: games.map(({ id, title, tagline }) => ({
      name: title,
      description: tagline,
      url: `./#/${id}`,
      icons: [smallIcon],
    })),
  };
}
