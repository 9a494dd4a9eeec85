import type { VNode } from 'preact';
import type { GameId } from '../../../machines/shared/game.ts';
import { ALL_GAMES } from '../../storage/results.ts';
import { Chips } from '../../ui/Chips.tsx';
import type { GameCard } from '../../match/card.ts';
import { Picture } from '../../ui/Picture.tsx';
import { t } from './text.ts';

interface GameChipsProps {
  cards: GameCard[];
  value: GameId;
  onChange: (game: GameId) => void;
}

/** The class by which progress.css shares the chips between rows on a phone. */
function crowdingOf(count: number): string {
  if (count > 6) return 'over-six';
  return count === 6 ? 'six' : '';
}

export function GameChips({ cards, value, onChange }: GameChipsProps): VNode {
  const all = { value: ALL_GAMES, label: t('allGames'), picture: <b aria-hidden="true">{t('allGames')}</b> };
  const games = cards.map(({ id, title, picture, accent }) => ({
    value: id,
    label: title(),
    accent,
    picture: <Picture src={picture} />,
  }));
  const chips = [all, ...games];
  return (
    <Chips
      class={`progress-games ${crowdingOf(chips.length)}`}
      legend={t('whichGame')}
      hide="both"
      chips={chips}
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
