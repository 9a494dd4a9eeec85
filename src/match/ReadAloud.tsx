import type { VNode } from 'preact';
import { useObservable } from '../lib/observable.ts';
import { changeProfile } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from '../ui/Button.tsx';
import { Switch } from '../ui/Switch.tsx';
import { unlockSpeech, useVoice } from '../ui/voice/speech.ts';
import { readsAloud } from './reads-aloud.ts';
import { t } from './text.ts';

const speechIcon = 'M4 4h16v12h-8l-5 4.5V16H4zM8.5 9v2M12 7.5v5M15.5 9v2';

/** Turns the player's voice on and off, where the device has one. Turning it on unmutes. */
export function ReadAloud({ player, isRound }: { player: Profile; isRound?: boolean }): VNode | undefined {
  const voice = useVoice();
  const { muted } = useObservable(settings);
  if (!voice) return;

  const isOn = readsAloud(player) && !muted;
  const toggle = (): void => {
    if (muted) changeSettings({ muted: false });
    unlockSpeech(voice);
    void changeProfile(player.id, () => ({ readsAloud: !isOn }));
  };
  return isRound ? (
    <Button
      kind="round"
      class="read-aloud"
      icon={speechIcon}
      label={t('readAloud')}
      pressed={isOn}
      onClick={toggle}
    />
  ) : (
    <Switch on={isOn} onChange={toggle}>
      {t('readAloud')}
    </Switch>
  );
}
