import type { Profile } from '../../storage/schema.ts';
import type { GameCard } from '../../match/card.ts';
import type { Overview } from '../overview.ts';

/** What every part of the Progress screen is given. */
export interface SectionProps {
  player: Profile;
  /** The games that are not hidden. */
  cards: GameCard[];
  /** Hidden ones too. */
  allCards: GameCard[];
  overview: Overview;
}
