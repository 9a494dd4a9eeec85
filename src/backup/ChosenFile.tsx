import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameRules } from '../storage/schema.ts';
import type { Backup } from './contents.ts';
import { ProgressBar } from './ProgressBar.tsx';
import { readBackupFile, Refusal } from './read-file.ts';
import { RestoreDialog } from './RestoreDialog.tsx';
import { refusals, restoreText } from './text.ts';
import { useProgress } from './useProgress.ts';

const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: 'nearest' });

/** Reads a file, then shows what it holds or why it cannot be used. */
export function ChosenFile({ file, games }: { file: File; games: GameRules[] }): VNode | null {
  const [done, run] = useProgress();
  const [backup, setBackup] = useState<Backup | null>(null);
  const [problem, setProblem] = useState<string>();

  useLayoutEffect(() => {
    run((onProgress) => readBackupFile(file, onProgress)).then(setBackup, (error: unknown) =>
      setProblem(error instanceof Refusal ? error.message : refusals.unreadable),
    );
  }, [file]);

  if (problem) {
    return (
      <p role="alert" ref={bringIntoView}>
        {problem}
      </p>
    );
  }
  if (done !== null) return <ProgressBar label={restoreText.reading} done={done} />;
  return backup && <RestoreDialog backup={backup} games={games} onClose={() => setBackup(null)} />;
}
