import type { VNode } from 'preact';
import { diceOf, scoresOf } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { at } from '../../../machines/shared/list.ts';
import { formatTimes, isolated } from '../../i18n/format.ts';
import { Finale } from '../../match/Finale.tsx';
import { named } from '../../match/seating.ts';
import { nameInPlay, verdictOf } from './prompt.ts';
import { t } from './text.ts';

function causeOf(state: ArrayState): string {
  const { ending, seats, options } = state;
  if (ending?.kind === 'forfeits') {
    return t('end.forfeits', { name: nameInPlay(state), times: formatTimes(diceOf(state)) });
  }
  if (ending?.kind === 'filled') return t('end.filled');
  if (seats.length > 1) return t('end.time');
  return t('end.soloTime', { score: at(scoresOf(state), 0), all: options.rows * options.columns });
}

/** `best` is the solo best from before this match, where there is one. */
export function Ending({ state, best }: { state: ArrayState; best: number | undefined }): VNode {
  const { ending, seats, players } = state;
  const scores = scoresOf(state);
  const isNewBest = best !== undefined && at(scores, 0) > best;
  const personWon = seats[ending?.winner ?? -1]?.kind === 'person';
  return (
    <Finale title={verdictOf(state)} celebrate={personWon || isNewBest}>
      <p class="quiet">{causeOf(state)}</p>
      {named(seats).map(({ name, kind }, seat) => {
        const right = at(players, seat).answers.filter((answer) => answer.right).length;
        const count = at(scores, seat);
        if (kind === 'computer' || count === 0) return null;
        return (
          <p>
            {t(right > 0 ? 'end.shadedAndAnswered' : 'end.shaded', { name: isolated(name), count, right })}
          </p>
        );
      })}
      {isNewBest && <b>{t('end.newBest')}</b>}
    </Finale>
  );
}
