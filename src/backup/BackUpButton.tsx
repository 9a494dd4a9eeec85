import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { describeHandOver, handOver, offersSheetToo, type HandOver } from '../ui/files/hand-over.ts';
import { shareIcon } from '../ui/grown-up-icons.ts';
import { downloadIcon } from '../ui/icons.ts';
import './backup.css';
import { MAX_BACKUP_MB } from './contents.ts';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { inHundredths } from '../storage/slices.ts';
import { t } from './text.ts';

/** Makes a backup, and offers the system's share sheet beside it where that is a second way. */
export function BackUpButton(): VNode {
  const [done, setDone] = useState<number | null>(null);
  const [outcome, setOutcome] = useState<{ whereTo?: string; problem?: string }>({});

  async function backUp(by: HandOver['by']): Promise<void> {
    setOutcome({});
    setDone(0);
    try {
      const file = await import('./write-file.ts')
        .then(({ writeBackupFile }) => writeBackupFile((part) => setDone(inHundredths(part))))
        .finally(() => setDone(null));
      const handed = await handOver(file, by);
      if (!handed) return;
      setOutcome({
        whereTo: describeHandOver(handed),
        problem: file.size > MAX_BACKUP_MB * 1e6 ? t('size.madeTooLarge') : undefined,
      });
    } catch {
      setOutcome({ problem: t('failed') });
    }
  }

  return (
    <>
      <Button icon={downloadIcon} disabled={done !== null} onClick={() => void backUp('download')}>
        {t('backUp')}
      </Button>
      {offersSheetToo() && (
        <Button icon={shareIcon} disabled={done !== null} onClick={() => void backUp('sheet')}>
          {t('share')}
        </Button>
      )}
      {done !== null && <ProgressBar label={t('working')} done={done} />}
      <p class={outcome.whereTo ? undefined : 'unseen'} aria-live="polite">
        {outcome.whereTo}
      </p>
      {outcome.problem && <p role="alert">{outcome.problem}</p>}
    </>
  );
}
