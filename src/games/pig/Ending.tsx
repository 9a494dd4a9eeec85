import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pigLogic } from '../../../machines/pig/logic.ts';
import type { PigState } from '../../../machines/pig/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { isolated } from '../../i18n/format.ts';
import { Finale } from '../../match/Finale.tsx';
import { announceWinner } from '../../match/seating.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { bulbIcon } from '../../ui/icons.ts';
import { lazy } from '../../ui/lazy.tsx';
import { t } from './text.ts';

const Review = lazy(async () => (await import('./Review.tsx')).Review);

export function Ending({ state, winner }: { state: PigState; winner: number }): VNode {
  const [isLookingBack, setLookingBack] = useState(false);
  const { seats } = pigLogic.summarise(state);
  const champion = at(state.seats, winner);
  const { score, counts } = at(seats, winner);
  return (
    <>
      <Finale title={announceWinner(state.seats, winner)} celebrate={champion.kind === 'person'}>
        <p class="quiet">
          {t('end.reached', { name: isolated(champion.name), points: score, turns: counts.turns ?? 0 })}
        </p>
        {state.seats.map((player, seat) => {
          const { bestTurn, turns } = at(seats, seat).counts;
          if (player.kind === 'computer' || !turns) return null;
          const name = isolated(player.name);
          return (
            <p>{bestTurn ? t('end.bestTurn', { name, points: bestTurn }) : t('end.unlucky', { name })}</p>
          );
        })}
        {seats.length === 2 && (
          <Button icon={bulbIcon} onClick={() => setLookingBack(true)}>
            {t('end.lookBack')}
          </Button>
        )}
      </Finale>
      {isLookingBack && (
        <Dialog title={t('end.lookBack')} onClose={() => setLookingBack(false)}>
          <Review state={state} />
        </Dialog>
      )}
    </>
  );
}
