import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../i18n/format.ts';
import type { Task } from '../../storage/schema.ts';
import { closeTask, isOpen } from '../../storage/tasks.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { shareIcon } from '../../ui/grown-up-icons.ts';
import { closeIcon } from '../../ui/icons.ts';
import { SendTaskDialog } from '../send/SendTaskDialog.tsx';
import { Card } from '../../ui/Page.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { gamesFor } from '../assignments.ts';
import type { TaskGame } from '../game-task.ts';
import { partName } from '../part-name.ts';
import { Limits } from './Limits.tsx';
import { MarkTable } from './Marks.tsx';
import { namesOf } from './names.ts';
import { printedLetters } from './printed.ts';
import { hasFinished, type TaskReport } from './task-reports.ts';
import { t } from './text.ts';

/** So few children's marks are shown without being asked for. */
const MOST_UNFOLDED = 4;

interface TasksProps {
  open: TaskReport[];
  closed: TaskReport[];
  games: TaskGame[];
}

export function Tasks({ open, closed, games }: TasksProps): VNode {
  const [dialog, setDialog] = useState<{ kind: 'send' | 'close'; task: Task }>();
  const dismiss = (): void => setDialog(undefined);
  const letters = printedLetters();
  return (
    <Card title={t('tasks.title')} class={open.length > 0 ? 'class-tasks' : 'class-tasks unprinted'}>
      {open.map((report, place) => (
        <TaskSummary key={report.task.id} report={report} games={games} letter={letters[place]}>
          <div class="class-actions unprinted">
            <Button icon={shareIcon} onClick={() => setDialog({ kind: 'send', task: report.task })}>
              {t('task.send')}
            </Button>
            <Button icon={closeIcon} onClick={() => setDialog({ kind: 'close', task: report.task })}>
              {t('task.close')}
            </Button>
          </div>
        </TaskSummary>
      ))}
      {open.length > letters.length && (
        <small class="only-printed">{t('tasks.unprinted', { count: open.length - letters.length })}</small>
      )}
      {closed.length > 0 && (
        <details class="class-fold unprinted">
          <summary>{t('tasks.closed')}</summary>
          {closed.map((report) => (
            <TaskSummary key={report.task.id} report={report} games={games} />
          ))}
        </details>
      )}
      {dialog?.kind === 'send' && <SendTaskDialog task={dialog.task} onClose={dismiss} />}
      {dialog?.kind === 'close' && <CloseQuestion task={dialog.task} games={games} onClose={dismiss} />}
    </Card>
  );
}

function TaskName({ task, games }: { task: Task; games: TaskGame[] }): VNode {
  return (
    <h3 class="class-task-name">
      {gamesFor(task, games).map(({ part, tile }) => (
        <span>
          <Picture src={tile.picture} />
          <bdi>{partName(task, part)}</bdi>{' '}
        </span>
      ))}
    </h3>
  );
}

function progressLine(done: number, count: number): string {
  if (done === 0) return t('task.noneDone');
  return done === count ? t('task.allDone') : t('task.progress', { done, count });
}

interface TaskSummaryProps {
  report: TaskReport;
  games: TaskGame[];
  /** It heads the task's column on paper. A task with none is not printed. */
  letter?: string;
  children?: VNode;
}

function TaskSummary({ report, games, letter, children }: TaskSummaryProps): VNode {
  const { task, rows } = report;
  const done = rows.filter(hasFinished).length;
  const toDo = rows.filter(({ marks }) => marks.some(({ status }) => status === 'waiting'));
  const partly = toDo.filter(({ marks }) => marks.some(({ status }) => status === 'done')).length;
  const undone = rows.flatMap(({ marks }) => marks).filter(({ status }) => status !== 'done');
  const isFew = rows.length <= MOST_UNFOLDED;
  const setFor = task.children === 'everyone' ? 'everyone' : 'some';
  return (
    <article class={letter ? 'class-task' : 'class-task unprinted'}>
      <b class="class-letter only-printed">{letter}</b>
      <TaskName task={task} games={games} />
      {rows.length === 0 ? (
        <p class="quiet">{t('task.nobody')}</p>
      ) : (
        <>
          <small>{t(`task.setFor.${setFor}`, { date: formatDate(task.setAt), count: rows.length })}</small>
          <p class={isFew ? 'only-printed' : undefined}>{progressLine(done, rows.length)}</p>
          {!isFew && done > 0 && (
            <i class="class-share unprinted" style={{ '--share': done / rows.length }} />
          )}
          {!isFew && partly > 0 && <small class="unprinted">{t('task.partly', { count: partly })}</small>}
          {isOpen(task) && !isFew && done > 0 && toDo.length > 0 && (
            <p class="unprinted">{t('task.toDo', { names: namesOf(toDo.map(({ child }) => child)) })}</p>
          )}
          {isOpen(task) && <Limits assignments={undone} />}
          {(isFew || done + partly > 0) && <MarkTable report={report} isFolded={!isFew} />}
        </>
      )}
      {children}
    </article>
  );
}

function CloseQuestion({
  task,
  games,
  onClose,
}: {
  task: Task;
  games: TaskGame[];
  onClose: () => void;
}): VNode {
  function confirm(): void {
    void closeTask(task.id);
    onClose();
  }
  return (
    <Dialog title={t('closing.title')} onClose={onClose}>
      <TaskName task={task} games={games} />
      <p>{t('closing.body')}</p>
      <Button kind="primary" icon={closeIcon} onClick={confirm}>
        {t('task.close')}
      </Button>
      <Button onClick={onClose}>{t('closing.keep')}</Button>
    </Dialog>
  );
}
