import type { GameCard } from '../match/card.ts';

const found = import.meta.glob<GameCard>('../games/*/card.ts', { eager: true, import: 'card' });

/** Every game's card, in the order of the home screen. Home and the games do without them. */
export const CARDS = Object.values(found).sort((a, b) => a.order - b.order);
