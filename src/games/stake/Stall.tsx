import type { VNode } from 'preact';
import { range } from '../../../machines/shared/list.ts';
import type { SettledBet } from '../../../machines/stake/rules.ts';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { Toaster } from '../../ui/Toast.tsx';
import { Scene } from './Scene.tsx';
import { Tray } from './Tray.tsx';
import { Wallet } from './Wallet.tsx';

const MOST_FLYING = 9;

interface StallProps {
  /** From before the throw, while its dice tumble. */
  balance: number;
  bet: SettledBet | null;
  isTumbling: boolean;
  /** The coins won or lost by dice that have just been seen to land, or 0. */
  change: number;
}

/** The fairground stall. Its keeper hides his eyes from a throw, then calls it and pays or takes the coins. */
export function Stall({ balance, bet, isTumbling, change }: StallProps): VNode {
  const mood = isTumbling ? 'hiding' : change < 0 ? 'sorry' : change > 0 ? 'glad' : 'calm';
  return (
    <SizeBox class="stake-stall">
      <Scene mood={mood} balance={balance}>
        <Toaster />
        <Tray bet={bet} isTumbling={isTumbling} />
        <Wallet balance={balance} />
        {range(Math.min(MOST_FLYING, Math.abs(change))).map((coin) => (
          <i class="stake-flying" style={{ '--coin': coin }} />
        ))}
      </Scene>
    </SizeBox>
  );
}
