import { renderToString } from 'preact-render-to-string';
import { App } from '../shell/App.tsx';
import { TILES } from '../shell/tiles.ts';
import { t } from '../ui/text.ts';
import { t as pageText } from './text.ts';

/** What the build takes from the app itself. */
export const prerendered = {
  html: renderToString(<App />),
  name: t('appName'),
  shortName: pageText('shortName'),
  description: pageText('description'),
  needsScript: pageText('needsScript'),
  needsNewerBrowser: pageText('needsNewerBrowser'),
  games: TILES.map(({ id, title, tagline }) => ({
    id,
    title: title(),
    tagline: tagline(),
  })),
};

export type Prerendered = typeof prerendered;
