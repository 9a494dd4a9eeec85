import type { VNode } from 'preact';
import { OPENING_BALANCE, type StakeOptions } from '../../../machines/stake/rules.ts';
import type { SetupProps } from '../../match/game.ts';
import { profileSeat } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { Die } from '../../ui/Die.tsx';
import { OddsTable } from './Odds.tsx';
import { Scene } from './Scene.tsx';
import { t } from './text.ts';

export function Setup({ player, start }: SetupProps<StakeOptions>): VNode {
  return (
    <SetupForm
      class="stake-setup"
      hero={
        <Scene mood="calm" balance={OPENING_BALANCE}>
          <span class="stake-tray">
            {[3, 5, 3, 2].map((face) => (
              <Die face={face} decorative />
            ))}
          </span>
        </Scene>
      }
      lead={t('setup.lead', { coins: OPENING_BALANCE })}
      onStart={() => start({}, [profileSeat(player)])}
    >
      <OddsTable />
      <p class="setup-lead quiet">{t('setup.pretend')}</p>
    </SetupForm>
  );
}
