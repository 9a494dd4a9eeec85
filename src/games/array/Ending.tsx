import type { VNode } from 'preact';
import { squaresInAll, starScores } from '../../../machines/array/options.ts';
import { diceOf, playsForStars, scoresOf, starsOf } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { at } from '../../../machines/shared/list.ts';
import { leaderOf } from '../../../machines/shared/summary.ts';
import { formatTimes, sentences } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { Finale } from '../../match/Finale.tsx';
import { named } from '../../match/seating.ts';
import { lazy } from '../../ui/lazy.tsx';
import { nameInPlay, verdictOf } from './prompt.ts';
import { t } from './text.ts';

const Stars = lazy(async () => (await import('./later/Stars.tsx')).Stars);

/** The seat that lost with the higher score, as can happen in Classic. */
export function loserWhoShadedMore(state: ArrayState): number | null {
  const leader = leaderOf(scoresOf(state));
  return state.seats.length > 1 && leader !== state.ending?.winner ? leader : null;
}

function causeOf(state: ArrayState): string | false {
  const { ending, seats, options } = state;
  if (ending?.kind === 'filled') return t('end.filled');
  if (ending?.kind === 'time') {
    if (seats.length > 1 || options.mostSquares) return t('end.time');
    return t('end.soloTime', { score: at(scoresOf(state), 0), all: squaresInAll(options) });
  }
  // In Most squares, forfeits decide nothing.
  return (
    !options.mostSquares && t('end.forfeits', { name: nameInPlay(state), times: formatTimes(diceOf(state)) })
  );
}

/** What went well for each person. */
function praiseOf(state: ArrayState): (string | false)[] {
  const scores = scoresOf(state);
  return named(state.seats).map(({ name, kind }, seat) => {
    const right = at(state.players, seat).answers.filter((answer) => answer.right).length;
    const count = at(scores, seat);
    if (kind === 'computer' || count === 0) return false;
    return t(right > 0 ? 'end.shadedAndAnswered' : 'end.shaded', { name: isolated(name), count, right });
  });
}

/** `best` is the solo best from before this match, where there is one. */
export function Ending({ state, best }: { state: ArrayState; best: number | undefined }): VNode {
  const { ending, seats, options } = state;
  const isNewBest = best !== undefined && at(scoresOf(state), 0) > best;
  const stars = playsForStars(state) ? starsOf(state) : 0;
  const nextStar = starScores(options)[stars - 1];
  const hasWon = stars > 0 ? stars > 1 : seats[ending?.winner ?? -1]?.kind === 'person';
  const unlucky = named(seats)[loserWhoShadedMore(state) ?? -1];
  return (
    <Finale
      class="array-finale"
      title={verdictOf(state)}
      celebrate={hasWon || isNewBest}
      picture={stars > 0 ? <Stars count={stars} /> : undefined}
    >
      <p>
        {sentences(
          causeOf(state),
          ...praiseOf(state),
          nextStar !== undefined && t('end.nextStar', { score: nextStar }),
        )}{' '}
        {isNewBest && <b>{t('end.newBest')}</b>}
        {unlucky && <b>{t('end.shadedMore', { name: isolated(unlucky.name) })}</b>}
      </p>
    </Finale>
  );
}
