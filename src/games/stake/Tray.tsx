import type { VNode } from 'preact';
import { range } from '../../../machines/shared/list.ts';
import { DICE, winningDice, type SettledBet } from '../../../machines/stake/rules.ts';
import { Die } from '../../ui/Die.tsx';

/** The four dice. Matching ones stand out only if they won: a near miss is not dressed up as a win. */
export function Tray({ bet, isTumbling }: { bet: SettledBet | null; isTumbling: boolean }): VNode {
  const hasWon = bet && !isTumbling ? winningDice(bet) : [];
  return (
    <div class="stake-tray dice-row">
      {range(DICE).map((die) => (
        // Each die passes through the faces a step ahead of the last, so that no match flashes by.
        <span class={hasWon[die] ? 'matched' : undefined} style={{ '--lead': die }}>
          <Die face={bet?.faces[die]} tumbling={isTumbling} />
        </span>
      ))}
    </div>
  );
}
