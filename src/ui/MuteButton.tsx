import type { VNode } from 'preact';
import { useObservable } from '../lib/useObservable.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from './Button.tsx';
import { mutedIcon, soundIcon } from './icons.ts';
import { t } from './text.ts';

export function MuteButton(): VNode {
  const { muted } = useObservable(settings);
  return (
    <Button
      kind="round"
      icon={muted ? mutedIcon : soundIcon}
      label={t('mute')}
      pressed={muted}
      onClick={() => changeSettings({ muted: !muted })}
    />
  );
}
