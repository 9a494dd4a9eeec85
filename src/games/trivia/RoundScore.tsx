import type { VNode } from 'preact';
import { at } from '../../../machines/shared/list.ts';
import { isOver, scoreOf, turnOf, type TriviaState } from '../../../machines/trivia/rules.ts';
import { formatNumber } from '../../i18n/format.ts';
import { SeatCard } from '../../match/SeatCard.tsx';
import { named } from '../../match/seating.ts';
import type { Accent } from '../../ui/accent.ts';
import { t } from './text.ts';

/** Each seat's colour, which the stage takes in its turn. Green and red are for right and wrong. */
export const SEAT_ACCENTS: Accent[] = ['sky', 'gold', 'violet', 'orange'];

/** The running scores. Alone, there is room for how far through the round it is. */
export function RoundScore({ state }: { state: TriviaState }): VNode {
  const { picks, round } = state;
  const seats = named(state.seats);
  const { seat: playing, number, total } = turnOf(state);
  if (seats.length > 1) {
    return (
      <>
        {seats.map((seat, place) => (
          <SeatCard
            class={seats.length > 2 ? 'trivia-rival crowded' : 'trivia-rival'}
            seat={seat}
            accent={SEAT_ACCENTS[place]}
            isPlaying={place === playing && !isOver(state)}
            score={formatNumber(scoreOf(state, place))}
          />
        ))}
      </>
    );
  }
  return (
    <SeatCard class="trivia-solo" seat={at(seats, 0)} score={t('score', { score: scoreOf(state, 0) })}>
      <div class="trivia-place">
        <bdi class="clipped">{round.category}</bdi>
        <span class="trivia-track" style={{ '--done': picks.length / total }} />
        {t('place', { number, total })}
      </div>
    </SeatCard>
  );
}
