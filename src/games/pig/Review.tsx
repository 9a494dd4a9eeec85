import type { VNode } from 'preact';
import { byRound, hadChoices, review, type Mistake } from '../../../machines/pig/coach.ts';
import type { PigState } from '../../../machines/pig/rules.ts';
import { formatNumber, formatPercent, sentences } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Chart } from '../../ui/Chart.tsx';
import { t } from './text.ts';
import { SEAT_ACCENTS } from './Track.tsx';
import { useSolution } from './useSolution.ts';

function explain(name: string, mistake: Mistake): string {
  const { chose, turn, atRisk, roll, hold } = mistake;
  const better = Math.round(100 * Math.max(roll, hold));
  const chosen = Math.round(100 * mistake[chose]);
  const compared = better === chosen ? t('review.close') : t('review.compared', { better, chosen });
  return sentences(
    t(`review.chose.${chose}`, { name, turn, points: atRisk }),
    hold === 1 ? t('review.certain') : compared,
  );
}

/** A finished two-player game: how the chances swung, and what each person could learn from it. */
export function Review({ state }: { state: PigState }): VNode {
  const solution = useSolution(state.options.goal);
  if (!solution) return <p class="quiet">{t('review.working')}</p>;
  const { chances: afterEachTurn, costliest } = review(solution, state);
  const chances = byRound(afterEachTurn);

  function lessonFor(name: string, seat: number): string {
    const mistake = costliest[seat];
    if (mistake) return explain(name, mistake);
    return t(hadChoices(state, seat) ? 'review.flawless' : 'review.noChoices', { name });
  }

  return (
    <>
      <h3>{t('review.caption')}</h3>
      <Chart
        caption={t('review.caption')}
        labelHeading={t('review.turn')}
        labels={chances.map((_, turn) => (turn === 0 ? t('review.start') : formatNumber(turn)))}
        series={state.seats.map(({ name }, seat) => ({
          name,
          kind: 'line',
          accent: SEAT_ACCENTS[seat],
          values: chances.map((chance) => (seat === 0 ? chance : 1 - chance)),
        }))}
        max={1}
        format={(chance) => formatPercent(chance)}
      />
      <h3>{t('review.costliest')}</h3>
      {state.seats.map(
        ({ name, avatar, kind }, seat) =>
          kind === 'person' && (
            <p class="pig-lesson" data-accent={SEAT_ACCENTS[seat]}>
              <Avatar avatar={avatar} />
              {lessonFor(isolated(name), seat)}
            </p>
          ),
      )}
      <small>{t('review.assumes')}</small>
    </>
  );
}
