import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GameRecord } from '../GameRecord.tsx';
import { variantsIn } from '../overview.ts';
import { Bests } from './Bests.tsx';
import { GameChips } from './GameChips.tsx';
import type { SectionProps } from './section.ts';

/** One game's bests, leaderboard and last three games. It opens on the game played last. */
export function Games({ player, cards, overview }: SectionProps): VNode | null {
  const [chosen, choose] = useState<string>();
  const playedAt = (game: string): number => variantsIn(overview.games.get(game))[0]?.lastPlayedAt ?? 0;
  const card =
    cards.find(({ id }) => id === chosen) ?? [...cards].sort((a, b) => playedAt(b.id) - playedAt(a.id))[0];
  if (!card) return null;
  return (
    <section class="card" data-accent={card.accent}>
      <GameChips cards={cards} value={card.id} onChange={choose} />
      <h2>{card.title()}</h2>
      <Bests card={card} totals={overview.games.get(card.id)} />
      <GameRecord key={card.id} card={card} player={player} />
    </section>
  );
}
