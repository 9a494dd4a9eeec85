import type { VNode } from 'preact';
import { review, type Mistake } from '../../../machines/pig/coach.ts';
import { finishedTurns, type PigState } from '../../../machines/pig/rules.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Chart } from '../../ui/Chart.tsx';
import { formatPercent } from '../../i18n/format.ts';
import { text } from './text.ts';
import { SEAT_ACCENTS } from './Track.tsx';
import { useSolution } from './useSolution.ts';

const words = text.review;

function explain(name: string, mistake: Mistake): string {
  const { chose, turn, atRisk, roll, hold } = mistake;
  const what = (chose === 'roll' ? words.rolledOn : words.heldEarly)(name, turn + 1, atRisk);
  const inHundred = (chance: number): number => Math.round(chance * 100);
  return `${what} ${words.compared(inHundred(Math.max(roll, hold)), inHundred(mistake[chose]))}`;
}

/** A finished two-player game: how the chances swung, and what each person could learn from it. */
export function Review({ state }: { state: PigState }): VNode {
  const solution = useSolution(state.options.goal);
  if (!solution) return <p class="quiet">{words.working}</p>;
  const { chances, costliest } = review(solution, state);

  function lessonFor(name: string, seat: number): string {
    const mistake = costliest[seat];
    if (mistake) return explain(name, mistake);
    const hadChoices = finishedTurns(state).some((turn) => turn.seat === seat && turn.points > 0);
    return hadChoices ? words.flawless(name) : words.noChoices(name);
  }

  return (
    <>
      <h3>{words.caption}</h3>
      <Chart
        caption={words.caption}
        labelHeading={words.turn}
        labels={chances.map((_, turn) => (turn === 0 ? words.start : String(turn)))}
        series={state.seats.map(({ name }, seat) => ({
          name,
          kind: 'line',
          accent: SEAT_ACCENTS[seat],
          values: chances.map((chance) => (seat === 0 ? chance : 1 - chance)),
        }))}
        max={1}
        format={(chance) => formatPercent(chance)}
      />
      <h3>{words.costliest}</h3>
      {state.seats.map(
        ({ name, avatar, kind }, seat) =>
          kind === 'person' && (
            <p class="pig-lesson" data-accent={SEAT_ACCENTS[seat]}>
              <Avatar avatar={avatar} />
              {lessonFor(name, seat)}
            </p>
          ),
      )}
      <small>{words.assumes}</small>
    </>
  );
}
