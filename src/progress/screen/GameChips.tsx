import type { VNode } from 'preact';
import type { GameId } from '../../../machines/shared/game.ts';
import { ALL_GAMES } from '../../storage/results.ts';
import { Chips } from '../../ui/Chips.tsx';
import type { GameCard } from '../../match/card.ts';
import { Picture } from '../../ui/Picture.tsx';
import { text } from './text.ts';

interface GameChipsProps {
  cards: GameCard[];
  withAll?: boolean;
  value: GameId;
  onChange: (game: GameId) => void;
}

export function GameChips({ cards, withAll, value, onChange }: GameChipsProps): VNode {
  const all = { value: ALL_GAMES, label: text.allGames, picture: <b aria-hidden="true">{text.allGames}</b> };
  const games = cards.map(({ id, title, picture, accent }) => ({
    value: id,
    label: title(),
    accent,
    picture: <Picture src={picture} />,
  }));
  return (
    <Chips
      class="progress-games"
      legend={text.whichGame}
      hide="both"
      chips={withAll ? [all, ...games] : games}
      value={value}
      onChange={onChange}
    />
  );
}

/** The chosen game, or all of them if it is not among these. */
export function chosenAmong(cards: GameCard[], game: GameId): GameCard[] {
  const chosen = cards.filter(({ id }) => id === game);
  return chosen.length > 0 ? chosen : cards;
}
