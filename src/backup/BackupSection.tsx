import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { askToKeepStorage, isStorageKept } from '../storage/persistence.ts';
import type { GameRules } from '../storage/schema.ts';
import { Button } from '../ui/Button.tsx';
import { BackUpButton } from './BackUpButton.tsx';
import { RestoreInput } from './RestoreInput.tsx';
import { text } from './text.ts';

function Persistence(): VNode | undefined {
  const [status, setStatus] = useState<'kept' | 'notKept' | 'refused'>();
  useLayoutEffect(() => void isStorageKept().then((isKept) => setStatus(isKept ? 'kept' : 'notKept')), []);
  const ask = (): void => void askToKeepStorage().then((isKept) => setStatus(isKept ? 'kept' : 'refused'));
  return (
    status && (
      <>
        <p class={status === 'kept' ? 'backup-good' : undefined} aria-live="polite">
          {status === 'kept' ? text.kept : text.notKept} {status === 'refused' && text.refused}
        </p>
        {status !== 'kept' && <Button onClick={ask}>{text.askToKeep}</Button>}
      </>
    )
  );
}

export function BackupSection({ games }: { games: GameRules[] }): VNode {
  return (
    <>
      <p>{text.about}</p>
      <BackUpButton />
      <RestoreInput games={games} />
      <Persistence />
      <small>{text.safari}</small>
    </>
  );
}
