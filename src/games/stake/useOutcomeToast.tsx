import { useLayoutEffect } from 'preact/hooks';
import type { Actor } from 'xstate';
import type { stakeMachine } from '../../../machines/stake/machine.ts';
import { lastBet } from '../../../machines/stake/rules.ts';
import { dismissToast, toast } from '../../ui/Toast.tsx';
import { SmallDice } from './SmallDice.tsx';
import { t } from './text.ts';

/** Shows each bet's dice and outcome as they land. The toast never outstays its bet or its wallet. */
export function useOutcomeToast(actor: Actor<typeof stakeMachine>): void {
  useLayoutEffect(() => {
    let wasTumbling = false;
    const { unsubscribe } = actor.subscribe((snapshot) => {
      const isTumbling = snapshot.matches('tumbling');
      const bet = wasTumbling && !isTumbling && lastBet(snapshot.context);
      wasTumbling = isTumbling;
      if (isTumbling) dismissToast();
      if (!bet) return;
      toast(
        <>
          <SmallDice faces={bet.faces} />
          {t(bet.change > 0 ? 'toast.won' : 'toast.lost', { coins: Math.abs(bet.change) })}
        </>,
      );
    });
    return () => {
      unsubscribe();
      dismissToast();
    };
  }, [actor]);
}
