import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useObservable } from '../lib/useObservable.ts';
import { Button } from '../ui/Button.tsx';
import { downloadIcon } from '../ui/icons.ts';
import { lazy } from '../ui/lazy.tsx';
import { installOffer } from './install.ts';
import { t } from './text.ts';

const IosSteps = lazy(async () => (await import('./pages/IosSteps.tsx')).IosSteps);

export function InstallButton(): VNode | null {
  const offer = useObservable(installOffer);
  const [showsSteps, setShowsSteps] = useState(false);
  if (!offer) return null;

  const install = (): void => {
    if (offer === 'ios') return setShowsSteps(true);
    void offer.prompt();
    // A prompt can be shown only once.
    installOffer.set(null);
  };
  return (
    <>
      <Button icon={downloadIcon} onClick={install}>
        {t('install')}
      </Button>
      {showsSteps && <IosSteps onClose={() => setShowsSteps(false)} />}
    </>
  );
}
