import type { VNode } from 'preact';
import type { Profile } from '../storage/schema.ts';
import { Switch } from '../ui/Switch.tsx';
import { useReadAloud } from './ReadAloudButtons.tsx';
import { t } from './text.ts';

/** Turns the player's voice on and off, where the device has one. */
export function ReadAloud({ player }: { player: Profile }): VNode | undefined {
  const voice = useReadAloud({ player });
  return (
    voice && (
      <Switch on={voice.isOn} onChange={voice.toggle}>
        {t('readAloud')}
      </Switch>
    )
  );
}
