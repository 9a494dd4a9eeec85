import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at, range } from '../../../machines/shared/list.ts';
import { oddsOf, simulate, TRIES } from '../../../machines/stake/odds.ts';
import { CHOICES, type Alike } from '../../../machines/stake/rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Chart } from '../../ui/Chart.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { formatNumber } from '../../i18n/format.ts';
import { againIcon } from '../../ui/icons.ts';
import { freshSeed } from '../../lib/seed.ts';
import { text } from './text.ts';

const words = text.trial;
const CHARTED_EVERY = 25;
const CHARTED = range(TRIES / CHARTED_EVERY + 1).map((point) => point * CHARTED_EVERY);

/** Make-believe bets beside what the odds expect. It is never given the match, so it cannot touch it. */
export function Trial({ first }: { first: Alike }): VNode {
  const [alike, setAlike] = useState(first);
  const [seed, setSeed] = useState(freshSeed);
  const { wins, expectedWins, coins, expectedCoins } = simulate(alike, seed);
  const charted = (values: number[]): number[] => CHARTED.map((tried) => at(values, tried));
  return (
    <>
      <Chips
        legend={words.legend}
        chips={CHOICES.map((value) => ({ value, label: words.matches[value] }))}
        value={alike}
        onChange={setAlike}
      />
      <div>
        <h3>{words.caption}</h3>
        <Chart
          caption={words.caption}
          labelHeading={words.tries}
          labels={CHARTED.map(formatNumber)}
          series={[
            { name: words.happened, kind: 'line', accent: 'violet', values: charted(coins) },
            { name: words.expected, kind: 'expected', values: charted(expectedCoins) },
          ]}
        />
      </div>
      <p aria-live="polite">
        <b>{words.wins(wins, expectedWins)}</b> {words.coins(at(coins, TRIES), at(expectedCoins, TRIES))}
      </p>
      <Button icon={againIcon} onClick={() => setSeed(freshSeed())}>
        {words.again}
      </Button>
      <p>{oddsOf(alike).perCoin > 0 ? words.favourable : words.unfavourable}</p>
      <small>{words.pretend}</small>
    </>
  );
}
