import { CannotStart } from '../match/game.ts';
import type { GameTile } from '../match/tile.ts';
import { t } from './text.ts';

export function refusal(cause: 'length' | 'slip' | 'damaged' | 'newer' | 'unknownGame'): CannotStart {
  return new CannotStart(t(`refused.${cause}`));
}

export function refusalByGrownUp(cause: 'hidden' | 'level', game: GameTile): CannotStart {
  return new CannotStart(t(`grownUp.${cause}`, { game: game.title() }));
}
