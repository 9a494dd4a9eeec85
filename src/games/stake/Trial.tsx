import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at, range } from '../../../machines/shared/list.ts';
import { isLongShot, simulate, TRIES } from '../../../machines/stake/odds.ts';
import { CHOICES, type Alike } from '../../../machines/stake/rules.ts';
import { formatNumber, sentences } from '../../i18n/format.ts';
import { freshSeed } from '../../lib/seed.ts';
import { Button } from '../../ui/Button.tsx';
import { Chart } from '../../ui/Chart.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { againIcon } from '../../ui/icons.ts';
import { OddsPicture, OddsWords } from './Odds.tsx';
import { t } from './text.ts';

const CHARTED_EVERY = 25;
const CHARTED = range(TRIES / CHARTED_EVERY + 1).map((point) => point * CHARTED_EVERY);

function compareGains(gained: number, expected: number): string {
  return sentences(
    t(gained < 0 ? 'trial.endsDown' : 'trial.endsUp', { coins: Math.abs(gained) }),
    t(expected < 0 ? 'trial.expectedDown' : 'trial.expectedUp', { coins: Math.abs(Math.round(expected)) }),
  );
}

/** Make-believe bets beside what the odds expect. It is never given the match, so it cannot touch it. */
export function Trial({ first }: { first: Alike }): VNode {
  const [alike, setAlike] = useState(first);
  const [seed, setSeed] = useState(freshSeed);
  const { wins, expectedWins, coins, expectedCoins } = simulate(alike, seed);
  const charted = (values: number[]): number[] => CHARTED.map((tried) => at(values, tried));
  return (
    <>
      <Chips
        class="stake-choices"
        legend={t('trial.legend')}
        chips={CHOICES.map((value) => ({
          value,
          label: t(`trial.alike.${value}`),
          picture: <OddsPicture alike={value} />,
          note: <OddsWords alike={value} />,
        }))}
        value={alike}
        onChange={setAlike}
      />
      <div>
        <h3>{t('trial.caption')}</h3>
        <Chart
          caption={t('trial.caption')}
          labelHeading={t('trial.tries')}
          labels={CHARTED.map(formatNumber)}
          series={[
            { name: t('trial.happened'), kind: 'line', accent: 'violet', values: charted(coins) },
            { name: t('trial.expected'), kind: 'expected', values: charted(expectedCoins) },
          ]}
        />
      </div>
      <p aria-live="polite">
        <b>{t('trial.wins', { wins, expected: Math.round(expectedWins) })}</b>{' '}
        {compareGains(at(coins, TRIES), at(expectedCoins, TRIES))}
      </p>
      <Button repeats icon={againIcon} onClick={() => setSeed(freshSeed())}>
        {t('trial.again')}
      </Button>
      <p>{t(isLongShot(alike) ? 'trial.unfavourable' : 'trial.favourable')}</p>
      <small>{t('trial.pretend')}</small>
    </>
  );
}
