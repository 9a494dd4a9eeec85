import {
  largestWager,
  lastBet,
  mostAlike,
  OPENING_BALANCE,
  outcomeAt,
  type Alike,
  type SettledBet,
  type StakeState,
} from '../../../machines/stake/rules.ts';
import type { WagerFault } from '../../../machines/stake/wager.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from './text.ts';

function resultOf({ faces, change, balance }: SettledBet): string {
  const dice = mostAlike(faces);
  const hasWon = change > 0;
  return sentences(
    dice < 2 ? t('prompt.noneMatched') : t(hasWon ? 'prompt.matched' : 'prompt.tooFewMatched', { dice }),
    t(hasWon ? 'prompt.won' : 'prompt.lost', { coins: Math.abs(change), balance }),
  );
}

/** What a wager would do or, until there is one, what the last bet did. */
export function promptFor(state: StakeState, alike: Alike, wager: number | undefined): string {
  if (wager) return t('prompt.terms', { coins: wager * alike });
  const bet = lastBet(state);
  return sentences(
    bet ? resultOf(bet) : t('prompt.begin'),
    largestWager(state.balance, alike) === 0 && t('prompt.tooFewCoins', { alike }),
  );
}

export function verdictOn(balance: number): string {
  return sentences(
    t(`prompt.verdict.${outcomeAt(balance)}`, { coins: balance }),
    t('prompt.fresh', { coins: OPENING_BALANCE }),
  );
}

export function explainFault(fault: WagerFault, alike: Alike, largest: number): string {
  if (fault === 'too-large' && largest === 0) return t('prompt.tooFewCoins', { alike });
  return t(`fault.${fault}`, { alike, largest });
}
