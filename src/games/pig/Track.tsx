import type { VNode } from 'preact';
import { bankedBy, currentTurn, scoresOf, type PigState } from '../../../machines/pig/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { isolated } from '../../i18n/format.ts';
import type { Accent } from '../../ui/accent.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { t } from './text.ts';

export const SEAT_ACCENTS: Accent[] = ['pink', 'sky', 'gold', 'violet'];

/** A lane for each player. The runner stands where holding would leave them, and slides back on a 1. */
export function Track({ state }: { state: PigState }): VNode {
  const { goal } = state.options;
  const scores = scoresOf(state);
  const turn = currentTurn(state);
  const share = (points: number): number => Math.min(1, points / goal);
  return (
    <div class="pig-track" style={{ '--marks': goal / 10 }}>
      {state.seats.map(({ name, avatar }, seat) => {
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
              <Avatar avatar={avatar} />
            </div>
          </div>
        );
      })}
      <p class="pig-key" aria-hidden="true" data-accent={SEAT_ACCENTS[turn.seat]}>
        <span>
          <i class="pig-solid" /> {t('track.banked')}
        </span>
        <span>
          <i class="pig-striped" /> {t('track.atRisk')}
        </span>
        <b>{t('track.goal', { goal })}</b>
      </p>
    </div>
  );
}
