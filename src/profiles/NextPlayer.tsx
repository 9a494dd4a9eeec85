import type { VNode } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { Button } from '../ui/Button.tsx';
import english from './messages/next-player.en.json' with { type: 'json' };
import { isPlayerKnown, isSharedTablet } from './shared-tablet.ts';

const t = catalogue(english);

const nextPlayerIcon = 'M5 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 20.5c1-7 13-7 14 0M18 8l4 4-4 4';

function handOn(): void {
  isPlayerKnown.set(false);
  location.hash = '#/';
}

/** For an ending on a shared tablet. It asks who is playing, and that child starts from their own home. */
export function NextPlayer(): VNode | null {
  return isSharedTablet() ? (
    <Button kind="side" icon={nextPlayerIcon} onClick={handOn}>
      {t('label')}
    </Button>
  ) : null;
}
