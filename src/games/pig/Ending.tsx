import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pigLogic } from '../../../machines/pig/logic.ts';
import type { PigState } from '../../../machines/pig/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { Finale } from '../../match/Finale.tsx';
import { t as matchText } from '../../match/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { bulbIcon } from '../../ui/icons.ts';
import { lazy } from '../../ui/lazy.tsx';
import { text } from './text.ts';

const Review = lazy(async () => (await import('./Review.tsx')).Review);

export function Ending({ state, winner }: { state: PigState; winner: number }): VNode {
  const [isLookingBack, setLookingBack] = useState(false);
  const { seats } = pigLogic.summarise(state);
  const champion = at(state.seats, winner);
  const { score, counts } = at(seats, winner);
  return (
    <>
      <Finale title={matchText('wins', { name: champion.name })} celebrate={champion.kind === 'person'}>
        <p class="quiet">{text.end.reached(champion.name, score, counts.turns ?? 0)}</p>
        {state.seats.map(({ name, kind }, seat) => {
          const { bestTurn, turns } = at(seats, seat).counts;
          if (kind === 'computer' || !turns) return null;
          return <p>{bestTurn ? text.end.bestTurn(name, bestTurn) : text.end.unlucky(name)}</p>;
        })}
        {seats.length === 2 && (
          <Button icon={bulbIcon} onClick={() => setLookingBack(true)}>
            {text.end.lookBack}
          </Button>
        )}
      </Finale>
      {isLookingBack && (
        <Dialog title={text.end.lookBack} onClose={() => setLookingBack(false)}>
          <Review state={state} />
        </Dialog>
      )}
    </>
  );
}
