import type { VNode } from 'preact';
import { oddsOf } from '../../../machines/stake/odds.ts';
import { CHOICES, OPENING_BALANCE, type StakeOptions } from '../../../machines/stake/rules.ts';
import { formatPercent } from '../../i18n/format.ts';
import type { SetupProps } from '../../match/game.ts';
import { profileSeat } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { Die } from '../../ui/Die.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { oddsLabel } from './labels.ts';
import { OddsPicture } from './OddsPicture.tsx';
import pictures from './stake.pictures.json';
import { t } from './text.ts';

export function Setup({ player, start }: SetupProps<StakeOptions>): VNode {
  return (
    <SetupForm
      class="stake-setup"
      hero={
        <span class="stake-hero">
          <Die face={3} decorative />
          <Picture src={pictures.coin} />
          <Die face={3} decorative />
        </span>
      }
      lead={t('setup.lead', { coins: OPENING_BALANCE })}
      onStart={() => start({}, [profileSeat(player)])}
    >
      <ul class="stake-table">
        {CHOICES.map((alike) => (
          <li>
            <OddsPicture alike={alike} />
            <b>{t('choice', { alike })}</b>
            <span>{oddsLabel(alike)}</span>
            <small>{formatPercent(oddsOf(alike).chance, 1)}</small>
          </li>
        ))}
      </ul>
      <p class="setup-lead quiet">{t('setup.pretend')}</p>
    </SetupForm>
  );
}
