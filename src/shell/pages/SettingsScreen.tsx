import type { VNode } from 'preact';
import { BackupSection } from '../../backup/BackupSection.tsx';
import { useObservable } from '../../lib/useObservable.ts';
import type { GameSetting } from '../../match/card.ts';
import { settingValue } from '../../match/game-setting.ts';
import { ReadAloud } from '../../match/ReadAloud.tsx';
import type { ScreenProps } from '../../match/screen.ts';
import { cameraIcon } from '../../parcels/icons.ts';
import { BehindGate } from '../../profiles/BehindGate.tsx';
import { changeSettings, settings, THEMES } from '../../storage/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { bulbIcon } from '../../ui/game-icons.ts';
import { checkIcon, lockIcon } from '../../ui/icons.ts';
import { Card, Page } from '../../ui/Page.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { InstallButton } from '../InstallButton.tsx';
import { offlineReady } from '../offline.ts';
import { t as shellText } from '../text.ts';
import { LanguageCard } from './LanguageCard.tsx';
import pictures from './pages.pictures.json';
import { t } from './text.ts';

const personIcon = 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c1-7 14-7 15 0';

function GameSettingChips({ setting }: { setting: GameSetting }): VNode {
  return (
    <Chips
      legend={setting.legend()}
      chips={setting.choices.map(({ value, name, picture }) => ({
        value,
        label: name(),
        picture: <Picture src={picture} />,
      }))}
      value={settingValue(setting)}
      onChange={(chosen) => changeSettings({ [setting.key]: chosen })}
    />
  );
}

export function Screen(props: ScreenProps): VNode {
  return (
    <BehindGate title={t('settings.title')} player={props.player} keepsOut="under-fives">
      <SettingsPage {...props} />
    </BehindGate>
  );
}

function SettingsPage({ player, cards }: ScreenProps): VNode {
  const { theme, muted } = useObservable(settings);
  const isOfflineReady = useObservable(offlineReady);
  return (
    <Page title={t('settings.title')}>
      <Card title={t('settings.family')}>
        <Button href="#/players" icon={personIcon}>
          {t('settings.players')}
        </Button>
        <Button href="#/decks" icon={bulbIcon}>
          {t('settings.decks')}
        </Button>
        <Button href="#/grown-ups" icon={lockIcon}>
          {t('settings.grownUps')}
        </Button>
        <Button href="#/class" icon={checkIcon}>
          {t('settings.class')}
        </Button>
        <Button href="#/scan" icon={cameraIcon}>
          {t('settings.scan')}
        </Button>
      </Card>
      <LanguageCard player={player} />
      <Card title={t('settings.look')}>
        <Chips
          legend={t('settings.theme')}
          chips={THEMES.map((value) => ({
            value,
            label: t(`settings.theme.${value}`),
            picture: <Picture src={pictures[value]} />,
          }))}
          value={theme}
          onChange={(chosen) => changeSettings({ theme: chosen })}
        />
        {cards.map(({ setting }) => setting && <GameSettingChips setting={setting} />)}
        <Switch on={!muted} onChange={(on) => changeSettings({ muted: !on })}>
          {t('settings.sound')}
        </Switch>
        <ReadAloud player={player} />
      </Card>
      <Card title={t('settings.backup')}>
        <BackupSection cards={cards} />
      </Card>
      <Card title={t('settings.app')}>
        <p>{isOfflineReady ? shellText('offlineReady') : t('settings.notOfflineYet')}</p>
        <InstallButton />
        <Button href="#/about">{shellText('about')}</Button>
      </Card>
    </Page>
  );
}
