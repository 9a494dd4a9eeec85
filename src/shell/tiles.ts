import type { GameTile } from '../match/tile.ts';

const found = import.meta.glob<GameTile>('../games/*/tile.ts', { eager: true, import: 'tile' });

/** Every game that has a folder, in the order of the home screen. */
export const TILES = Object.values(found).sort((a, b) => a.order - b.order);
