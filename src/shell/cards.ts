import type { GameCard } from '../match/card.ts';

const found = import.meta.glob<GameCard>('../games/*/card.ts', { eager: true, import: 'card' });

/** Every game that has a folder, in the order of the home screen. */
export const CARDS = Object.values(found).sort((a, b) => a.order - b.order);
