import { useLayoutEffect, useState } from 'preact/hooks';
import type { Actor } from 'xstate';
import type { stakeMachine } from '../../../machines/stake/machine.ts';
import { lastBet } from '../../../machines/stake/rules.ts';
import { dismissToast, toast } from '../../ui/Toast.tsx';
import { outcomeLabel } from './labels.ts';
import { SmallDice } from './SmallDice.tsx';

/**
 * Toasts each bet's dice and outcome as they land, and gives the coins won or lost. That is 0 while dice tumble,
 * after cashing out, and for a throw from before the wallet was opened.
 */
export function useLanding(actor: Actor<typeof stakeMachine>): number {
  const [change, setChange] = useState(0);
  useLayoutEffect(() => {
    let before = actor.getSnapshot();
    return actor.subscribe((now) => {
      if (now.value === before.value) return;
      const bet = before.matches('tumbling') ? lastBet(now.context) : null;
      before = now;
      setChange(bet?.change ?? 0);
      if (!bet) return dismissToast();
      toast(
        <>
          <SmallDice faces={bet.faces} />
          {outcomeLabel(bet.change)}
        </>,
      );
    }).unsubscribe;
  }, [actor]);
  return change;
}
