import type { VNode } from 'preact';
import { pigLogic } from '../../../machines/pig/logic.ts';
import type { PigState } from '../../../machines/pig/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { sentences } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { Finale } from '../../match/Finale.tsx';
import { announceWinner } from '../../match/seating.ts';
import { useMediaQuery } from '../../ui/useMediaQuery.ts';
import type { PigMood } from './moods.ts';
import { Pig } from './Pig.tsx';
import { t } from './text.ts';

/** The share of the goal from which a loss was a near thing. */
const CLOSE = 2 / 3;

/** A line for each person, on what went well. Only two players leave room for more. */
function praiseFor(state: PigState, winner: number): string[] {
  const { goal } = state.options;
  const { seats } = pigLogic.summarise(state);
  return state.seats.flatMap((player, seat) => {
    const { score, counts } = at(seats, seat);
    const { bestTurn, turns } = counts;
    if (player.kind === 'computer' || !turns) return [];
    const name = isolated(player.name);
    if (seat === winner) return t('end.reached', { name, points: score, turns });
    if (!bestTurn) return t('end.unlucky', { name });
    return sentences(
      t('end.bestTurn', { name, points: bestTurn }),
      seats.length === 2 && score >= CLOSE * goal && t('end.close', { points: goal - score }),
    );
  });
}

interface EndingProps {
  state: PigState;
  winner: number;
  mood: PigMood;
}

/** It takes the pen's place, so the finished race stays in view. Where there is no room beside it, the pig steps inside. */
export function Ending({ state, winner, mood }: EndingProps): VNode {
  const hasRoom = useMediaQuery('(min-width: 600px) and (min-height: 600px)');
  const celebrate = at(state.seats, winner).kind === 'person';
  const pig = <Pig mood={mood} />;
  return (
    <div class="pig-ending">
      {hasRoom && pig}
      <Finale
        title={announceWinner(state.seats, winner)}
        celebrate={celebrate}
        picture={hasRoom ? undefined : pig}
      >
        <div class="pig-praise">
          {praiseFor(state, winner).map((line) => (
            <p>{line}</p>
          ))}
        </div>
      </Finale>
    </div>
  );
}
