import type { VNode } from 'preact';
import { cardsMet } from '../../../machines/practice/rules.ts';
import type { FactCard, PracticeState } from '../../../machines/practice/state.ts';
import { at } from '../../../machines/shared/list.ts';
import type { TimesRight } from '../../progress/growth.ts';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { growthInRound, tableOf } from './growing.ts';
import { accentOf, Drawing, Plant } from './Plant.tsx';
import pictures from './practice.pictures.json';

/**
 * The plants of a round's facts, in a row that slides along to bring the one in hand to the middle. A pot has its
 * bed's colour but not its number, which would look like an answer.
 */
export function Pots({ state, timesRight }: { state: PracticeState; timesRight?: TimesRight }): VNode {
  const met = cardsMet(state);
  const inHand = at(state.queue, 0);
  // The latest right answer is last in `solved`, so its plant grows right beside the next one.
  const row = [...met.filter((index) => !state.solved.includes(index)), ...state.solved].filter(
    (index) => index !== inHand,
  );
  return (
    <SizeBox class="practice-garden practice-pots" aria-hidden="true">
      {timesRight &&
        met.map((index) => {
          const card = at(state.cards, index) as FactCard;
          const table = tableOf(card, state.tables);
          const growth = growthInRound(timesRight, state, card);
          const place = index === inHand ? 0 : row.length - row.indexOf(index);
          return (
            <svg
              key={index}
              viewBox="-20 -48 40 70"
              data-accent={accentOf(table)}
              style={{ '--place': place }}
            >
              <Plant key={growth} table={table} growth={growth} />
              <Drawing part="pot" />
              {state.solved.includes(index) && (
                <use href={pictures.butterfly} x="6" y="-46" width="13" height="13" />
              )}
            </svg>
          );
        })}
      <i key={`can-${state.solved.at(-1)}`} class="practice-can" />
    </SizeBox>
  );
}
