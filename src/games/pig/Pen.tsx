import type { VNode } from 'preact';
import { currentTurn, lastFace, type PigState } from '../../../machines/pig/rules.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Die } from '../../ui/Die.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import pictures from './pig.pictures.json';
import { t } from './text.ts';
import { SEAT_ACCENTS } from './Track.tsx';

const MOST_DICE_SHOWN = 8;

/** The die, and the pig who minds this turn's points. */
export function Pen({ state, isTumbling }: { state: PigState; isTumbling: boolean }): VNode {
  const { seat, faces, points, forfeited } = currentTurn(state);
  const isLost = forfeited && points > 0;
  return (
    <SizeBox class={forfeited ? 'pig-pen forfeited' : 'pig-pen'} data-accent={SEAT_ACCENTS[seat]}>
      <Die face={lastFace(state)} tumbling={isTumbling} />
      <div class="pig-minder">
        <Picture src={pictures.pig} />
        <p class="pig-striped">
          <span>
            <b key={points} class={isLost ? 'lost' : undefined}>
              {formatNumber(points)}
            </b>{' '}
            <small>{t(isLost ? 'track.lost' : 'track.atRisk')}</small>
          </span>
        </p>
      </div>
      <div class="pig-trail" aria-hidden="true">
        {faces.length > MOST_DICE_SHOWN && '…'}
        {faces.slice(-MOST_DICE_SHOWN).map((face) => (
          <Die face={face} decorative />
        ))}
      </div>
    </SizeBox>
  );
}
