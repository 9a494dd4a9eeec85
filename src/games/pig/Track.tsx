import type { VNode } from 'preact';
import { bankedBy, currentTurn, scoresOf, type PigState } from '../../../machines/pig/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { isolated } from '../../i18n/isolate.ts';
import { Robo, type Mood } from '../../match/Robo.tsx';
import type { Accent } from '../../ui/accent.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { t } from './text.ts';

export const SEAT_ACCENTS: Accent[] = ['pink', 'sky', 'gold', 'violet'];

/** A lane for each player. The runner stands where holding would leave them, and slides back on a 1. */
export function Track({ state, moods }: { state: PigState; moods: Mood[] }): VNode {
  const { goal } = state.options;
  const scores = scoresOf(state);
  const turn = currentTurn(state);
  const share = (points: number): number => Math.min(1, points / goal);
  return (
    <div class="pig-track" style={{ '--marks': goal / 10 }}>
      <b class="pig-goal" aria-hidden="true">
        {t('track.goal', { goal })}
      </b>
      {state.seats.map(({ name, avatar, kind }, seat) => {
        const banked = at(scores, seat);
        const atRisk = seat === turn.seat ? bankedBy(turn) : 0;
        return (
          <div
            class="pig-lane"
            role="img"
            aria-label={t('track.lane', { name: isolated(name), banked, goal, atRisk })}
            data-accent={SEAT_ACCENTS[seat]}
            style={{ '--banked': share(banked), '--reached': share(banked + atRisk) }}
          >
            <div class="pig-road">
              <i class="pig-striped" />
              <i class="pig-solid" />
            </div>
            <i class="pig-finish" />
            <div class="pig-runner">
              {kind === 'computer' ? <Robo mood={at(moods, seat)} /> : <Avatar avatar={avatar} />}
            </div>
          </div>
        );
      })}
    </div>
  );
}
