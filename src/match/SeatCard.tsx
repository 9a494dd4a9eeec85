import type { ComponentChildren, VNode } from 'preact';
import type { Seat } from '../../machines/shared/seats.ts';
import type { Accent } from '../ui/accent.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Robo, type Mood } from './Robo.tsx';
import { t } from './text.ts';

interface SeatCardProps {
  seat: Seat;
  /** Whose turn it is shows by a pointer as well as by colour. */
  isPlaying?: boolean;
  /** Shows on a computer's face. A person keeps their avatar. */
  mood?: Mood;
  accent?: Accent;
  /** For the game's own styles. */
  class?: string;
  score: ComponentChildren;
  /** At the far end, such as a small grid. */
  children?: ComponentChildren;
}

/** A player's avatar, name and score, for a `Table`'s score row. */
export function SeatCard({
  seat,
  isPlaying,
  mood,
  accent,
  class: className = '',
  score,
  children,
}: SeatCardProps): VNode {
  return (
    <div class={`seat ${isPlaying ? 'playing' : ''} ${className}`} data-accent={accent}>
      {mood && seat.kind === 'computer' ? <Robo mood={mood} /> : <Avatar avatar={seat.avatar} />}
      <div class="seat-words">
        <bdi class="clipped">{seat.name}</bdi>
        <b>{score}</b>
        {isPlaying && <span class="unseen">{t('theirTurn')}</span>}
      </div>
      {children}
    </div>
  );
}
