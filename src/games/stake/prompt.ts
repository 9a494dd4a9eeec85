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
import { howOften } from './labels.ts';
import { t } from './text.ts';

function matchesIn({ faces, change }: SettledBet): string {
  const dice = mostAlike(faces);
  if (dice < 2) return t('prompt.noneMatched');
  if (change < 0) return t('prompt.tooFewMatched', { dice });
  return dice === 2 && new Set(faces).size === 2 ? t('prompt.twoPairs') : t('prompt.matched', { dice });
}

/** The toast has the coins, and the wallet the balance. This says how usual the throw was. */
function resultOf(bet: SettledBet): string {
  return sentences(matchesIn(bet), howOften(bet.change > 0 ? 'wins' : 'loses', bet.alike));
}

/** What a wager would do or, until there is one, what the last bet did. */
export function promptFor(state: StakeState, alike: Alike, wager: number | undefined): string {
  if (wager) return sentences(howOften('wins', alike), t('prompt.terms', { coins: wager * alike }));
  const bet = lastBet(state);
  return sentences(
    bet ? resultOf(bet) : t('prompt.begin'),
    largestWager(state.balance, alike) === 0 && t('prompt.tooFewCoins', { alike }),
  );
}

export function verdictOn(balance: number): string {
  return t(`prompt.verdict.${outcomeAt(balance)}`, { coins: Math.abs(balance - OPENING_BALANCE) });
}

export function explainFault(fault: WagerFault, alike: Alike, largest: number): string {
  if (fault === 'too-large' && largest === 0) return t('prompt.tooFewCoins', { alike });
  return t(`fault.${fault}`, { alike, largest });
}
