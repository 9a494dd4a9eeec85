import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { sentences } from '../i18n/format.ts';
import type { GameCard } from '../match/card.ts';
import { askToKeepStorage, isStorageKept } from '../storage/persistence.ts';
import { Button } from '../ui/Button.tsx';
import { lazy } from '../ui/lazy.tsx';
import { BackUpButton } from './BackUpButton.tsx';
import { RestoreInput } from './RestoreInput.tsx';
import { t } from './text.ts';

const ChosenFile = lazy(async () => (await import('./ChosenFile.tsx')).ChosenFile);

function Persistence(): VNode | undefined {
  const [status, setStatus] = useState<'kept' | 'notKept' | 'refused'>();
  useLayoutEffect(() => void isStorageKept().then((isKept) => setStatus(isKept ? 'kept' : 'notKept')), []);
  const ask = (): void => void askToKeepStorage().then((isKept) => setStatus(isKept ? 'kept' : 'refused'));
  return (
    status && (
      <>
        <p class={status === 'kept' ? 'backup-good' : undefined} aria-live="polite">
          {sentences(
            t(status === 'kept' ? 'keeping.kept' : 'keeping.notKept'),
            status === 'refused' && t('keeping.refused'),
          )}
        </p>
        {status !== 'kept' && <Button onClick={ask}>{t('keeping.ask')}</Button>}
      </>
    )
  );
}

export function BackupSection({ cards }: { cards: GameCard[] }): VNode {
  return (
    <>
      <p>{t('about')}</p>
      <BackUpButton />
      <RestoreInput>{(file) => <ChosenFile key={file} file={file} cards={cards} />}</RestoreInput>
      <Persistence />
      {navigator.vendor.startsWith('Apple') && <small>{t('keeping.safari')}</small>}
    </>
  );
}
