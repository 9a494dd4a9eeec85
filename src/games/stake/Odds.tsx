import type { VNode } from 'preact';
import { range } from '../../../machines/shared/list.ts';
import { oddsOf, roughly, THROWS } from '../../../machines/stake/odds.ts';
import { CHOICES, type Alike } from '../../../machines/stake/rules.ts';
import { formatPercent } from '../../i18n/format.ts';
import { Die } from '../../ui/Die.tsx';
import { t } from './text.ts';

/** Any face will do, and these say so by not being the choice's own number. */
const FACES = { 2: 5, 3: 6, 4: 1 };

/** The dice that must match. */
export function MatchingDice({ alike }: { alike: Alike }): VNode {
  return (
    <span class="stake-dice">
      {range(alike).map(() => (
        <Die face={FACES[alike]} decorative />
      ))}
    </span>
  );
}

/** A dot for each throw of "7 in 10" or "1 in 200". Those that win are solid and ringed. */
export function OddsPicture({ alike }: { alike: Alike }): VNode {
  const { wins, outOf } = roughly(oddsOf(alike).chance);
  const columns = outOf > 10 ? 20 : 5;
  const dots = range(outOf).map((dot) => `M${dot % columns} ${Math.floor(dot / columns)}h0`);
  return (
    <svg
      class={outOf > 10 ? 'stake-odds many' : 'stake-odds'}
      viewBox={`-.7 -.7 ${columns + 0.4} ${outOf / columns + 0.4}`}
      aria-hidden="true"
    >
      <path class="losing" d={dots.slice(wins).join('')} />
      <path class="ring" d={dots.slice(0, wins).join('')} />
      <path class="winning" d={dots.slice(0, wins).join('')} />
    </svg>
  );
}

/** "about 7 in 10", and then the exact figure. */
export function OddsWords({ alike }: { alike: Alike }): VNode {
  const { chance, ways } = oddsOf(alike);
  const { wins, outOf } = roughly(chance);
  return (
    <span class="stake-odds-words">
      <b>{t('odds.rough', { wins, outOf })}</b> <span>{t('odds.exact', { ways, throws: THROWS })}</span>
    </span>
  );
}

/** The three bets side by side, to read and not to choose from. */
export function OddsTable(): VNode {
  return (
    <ul class="stake-table">
      {CHOICES.map((alike) => (
        <li>
          <MatchingDice alike={alike} />
          <b>{t('choice', { alike })}</b>
          <OddsPicture alike={alike} />
          <OddsWords alike={alike} />
          <small>{formatPercent(oddsOf(alike).chance, 1)}</small>
        </li>
      ))}
    </ul>
  );
}
