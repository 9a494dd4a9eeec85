import type { VNode } from 'preact';
import { at } from '../../../machines/shared/list.ts';
import { questionNumber, scoreOf, type TriviaState } from '../../../machines/trivia/rules.ts';
import { SeatCard } from '../../match/SeatCard.tsx';
import { t } from './text.ts';

/** The running score, and how far through the round it is. */
export function RoundScore({ state }: { state: TriviaState }): VNode {
  const { seats, total, picks, round } = state;
  return (
    <SeatCard seat={at(seats, 0)} score={t('score', { score: scoreOf(state) })}>
      <div class="trivia-place">
        <bdi class="clipped">{round.category}</bdi>
        <span class="trivia-track" style={{ '--done': picks.length / total }} />
        {t('place', { number: questionNumber(state), total })}
      </div>
    </SeatCard>
  );
}
