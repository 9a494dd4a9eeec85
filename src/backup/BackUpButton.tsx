import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolatedWhole } from '../i18n/format.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { downloadIcon, shareIcon } from '../ui/icons.ts';
import './backup.css';
import { MAX_BACKUP_MB } from './contents.ts';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { canShareFiles, share } from './share.ts';
import { inHundredths } from './slices.ts';
import { t } from './text.ts';

/** Saves a backup, and offers the system's share sheet beside it where there is one. */
export function BackUpButton(): VNode {
  const [done, setDone] = useState<number | null>(null);
  const [outcome, setOutcome] = useState<{ saved?: string; problem?: string }>({});

  async function backUp(how: 'save' | 'share'): Promise<void> {
    setOutcome({});
    setDone(0);
    try {
      const file = await import('./write-file.ts')
        .then(({ writeBackupFile }) => writeBackupFile((part) => setDone(inHundredths(part))))
        .finally(() => setDone(null));
      const isShared = how === 'share' && (await share(file));
      if (!isShared) download(file);
      setOutcome({
        saved: isShared ? undefined : t('saved', { file: isolatedWhole(file.name) }),
        problem: file.size > MAX_BACKUP_MB * 1e6 ? t('size.savedTooLarge') : undefined,
      });
    } catch {
      setOutcome({ problem: t('failed') });
    }
  }

  return (
    <>
      <Button icon={downloadIcon} disabled={done !== null} onClick={() => void backUp('save')}>
        {t('backUp')}
      </Button>
      {canShareFiles() && (
        <Button icon={shareIcon} disabled={done !== null} onClick={() => void backUp('share')}>
          {t('share')}
        </Button>
      )}
      {done !== null && <ProgressBar label={t('working')} done={done} />}
      <p class={outcome.saved ? 'backup-good' : 'unseen'} aria-live="polite">
        {outcome.saved}
      </p>
      {outcome.problem && <p role="alert">{outcome.problem}</p>}
    </>
  );
}
