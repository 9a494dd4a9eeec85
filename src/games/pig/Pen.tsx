import type { VNode } from 'preact';
import { currentTurn, lastFace, type PigState } from '../../../machines/pig/rules.ts';
import { range } from '../../../machines/shared/list.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Die } from '../../ui/Die.tsx';
import { Picture } from '../../ui/Picture.tsx';
import farm from './farm.svg';
import type { PigMood } from './moods.ts';
import { Pig } from './Pig.tsx';
import { t } from './text.ts';
import { SEAT_ACCENTS } from './Track.tsx';

const MOST_DICE_SHOWN = 8;
const MOST_APPLES = 36;

/** Rows of five and of four lie on each other. `across` is in apples from the middle. */
function placeInPile(apple: number): Record<string, number> {
  const place = apple % 9;
  const isUpper = place >= 5;
  return { '--row': 2 * Math.floor(apple / 9) + Number(isUpper), '--across': place - (isUpper ? 6.5 : 2) };
}

interface PenProps {
  state: PigState;
  mood: PigMood;
  isTumbling: boolean;
}

/** The die on its bale, the pig, and an apple for each point of this turn. */
export function Pen({ state, mood, isTumbling }: PenProps): VNode {
  const { seat, faces, points, forfeited } = currentTurn(state);
  const isLost = forfeited && points > 0;
  return (
    <div class={forfeited ? 'pig-pen forfeited' : 'pig-pen'} data-accent={SEAT_ACCENTS[seat]}>
      <div class="pig-throw">
        <Die face={lastFace(state)} tumbling={isTumbling} />
        <div class="pig-bale" aria-hidden="true">
          {faces.length > MOST_DICE_SHOWN && <span>…</span>}
          {faces.slice(faces.length > MOST_DICE_SHOWN ? 1 - MOST_DICE_SHOWN : 0).map((face) => (
            <Die face={face} decorative />
          ))}
        </div>
      </div>
      <Pig mood={mood} />
      <div class="pig-minder">
        {range(Math.min(points, MOST_APPLES)).map((apple) => (
          <i style={placeInPile(apple)}>
            <Picture src={`${farm}#apple`} />
          </i>
        ))}
        <p class="pig-striped">
          <span>
            <b key={points} class={isLost ? 'lost' : undefined}>
              {formatNumber(points)}
            </b>{' '}
            <small>{t(isLost ? 'track.lost' : 'track.atRisk')}</small>
          </span>
        </p>
      </div>
    </div>
  );
}
