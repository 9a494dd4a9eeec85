import type { GameId } from '../../machines/shared/game.ts';
import type { Accent } from '../ui/accent.ts';

/** The part of a game's card that home and other games read. Home's first download holds every tile. */
export interface GameTile {
  /** The name of its folders, and its route. */
  id: GameId;
  /** Its place on the home screen, lowest first. */
  order: number;
  title(): string;
  tagline(): string;
  picture: string;
  accent: Accent;
  hasDice: boolean;
  /** `facts` are multiplications, and `quiz` is questions from decks, with each deck as a variant. */
  teaches: ('facts' | 'quiz' | 'recall')[];
  /** Whether a child under five is offered it, or may never have it. Otherwise a grown-up can add it. */
  underFives?: 'offered' | 'never';
  /** It goes over what other games have taught. */
  isRevision?: boolean;
}
