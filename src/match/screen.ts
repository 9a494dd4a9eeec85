import type { Profile } from '../storage/schema.ts';
import type { GameCard } from './card.ts';

/** What the shell gives every screen that has a route and is not a game. */
export interface ScreenProps {
  player: Profile;
  /** Every game, hidden ones too. */
  cards: GameCard[];
}
