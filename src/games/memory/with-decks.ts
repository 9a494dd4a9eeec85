// All that only a deck's theme needs, in one download.
export { listThemes, loadDeckTheme } from './deck-theme.ts';
export { DeckPicture } from './DeckPicture.tsx';
