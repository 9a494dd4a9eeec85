import type { VNode } from 'preact';
import { at } from '../../../machines/shared/list.ts';
import type { Seat } from '../../../machines/shared/seats.ts';
import type { Summary } from '../../../machines/shared/summary.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import type { GameCard } from '../card.ts';
import { named } from '../seating.ts';

interface ScoreSheetProps {
  card: GameCard;
  seats: Seat[];
  summary: Summary;
}

/** Who is playing and how each stands, for any game, away from its board. */
export function ScoreSheet({ card, seats, summary }: ScoreSheetProps): VNode {
  return (
    <div class="score-sheet">
      {named(seats).map(({ name, avatar }, place) => {
        const seat = at(summary.seats, place);
        const soloScore = seats.length === 1 ? card.soloScoreName?.(seat, summary.variant) : undefined;
        return (
          <p>
            <Avatar avatar={avatar} />
            <bdi class="clipped">{name}</bdi>{' '}
            <b>{soloScore ?? card.scoreName(seat.score, summary.variant)}</b>
          </p>
        );
      })}
    </div>
  );
}
