import { oddsOf, THROWS } from '../../../machines/stake/odds.ts';
import type { Alike } from '../../../machines/stake/rules.ts';
import { t } from './text.ts';

/** "936 in 1,296". */
export function oddsLabel(alike: Alike): string {
  return t('odds', { ways: oddsOf(alike).ways, throws: THROWS });
}

/** "+9" or "−9". */
export function changeLabel(change: number): string {
  return t(change > 0 ? 'change.up' : 'change.down', { coins: Math.abs(change) });
}
