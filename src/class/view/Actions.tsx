import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameCard } from '../../match/card.ts';
import { AddNamesDialog } from '../../profiles/AddNames.tsx';
import { read } from '../../storage/database.ts';
import { areMany } from '../../storage/profiles.ts';
import { Button } from '../../ui/Button.tsx';
import { handOver } from '../../ui/files/hand-over.ts';
import { pencilIcon, printIcon, shareIcon } from '../../ui/grown-up-icons.ts';
import { downloadIcon, plusIcon } from '../../ui/icons.ts';
import type { TaskGame } from '../game-task.ts';
import { useJob } from '../../lib/useJob.ts';
import { classFile } from './class-file.ts';
import { readClass, type ClassRecord } from './read-class.ts';
import { TaskForm } from './TaskForm.tsx';
import { t } from './text.ts';

interface ActionsProps {
  record: ClassRecord;
  cards: GameCard[];
  games: TaskGame[];
  /** There is something to print or save. */
  hasReport: boolean;
  /** Goes to the card that sends, which a long class pushes far down the page. */
  showSending: () => void;
}

export function Actions({
  record: { pupils, decks },
  cards,
  games,
  hasReport,
  showSending,
}: ActionsProps): VNode {
  const [dialog, setDialog] = useState<'task' | 'names' | null>(null);
  const close = (): void => setDialog(null);
  const everyone = pupils.map(({ child }) => child);
  const saving = useJob();

  async function saveCsv(signal: AbortSignal): Promise<void> {
    const file = await classFile(await read((tables) => readClass(tables, cards, games)));
    if (!signal.aborted) void handOver(file);
  }

  return (
    <div class="class-actions unprinted">
      <Button class="class-set-task" icon={pencilIcon} onClick={() => setDialog('task')}>
        {t('setTask')}
      </Button>
      <Button icon={plusIcon} onClick={() => setDialog('names')}>
        {t('addNames')}
      </Button>
      {hasReport && (
        <>
          <Button icon={printIcon} onClick={() => print()}>
            {t('print')}
          </Button>
          <Button
            icon={downloadIcon}
            disabled={saving.state === 'running'}
            onClick={() => saving.run(saveCsv)}
          >
            {t('saveCsv')}
          </Button>
        </>
      )}
      {hasReport && areMany(everyone) && (
        <Button icon={shareIcon} onClick={showSending}>
          {t('toSending')}
        </Button>
      )}
      {saving.state === 'failed' && <p role="alert">{t('csvFailed')}</p>}
      {dialog === 'task' && <TaskForm everyone={everyone} decks={decks} games={games} onClose={close} />}
      {dialog === 'names' && <AddNamesDialog onClose={close} />}
    </div>
  );
}
