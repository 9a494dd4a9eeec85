import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import '../../ui/data.css';
import { Icon } from '../../ui/Icon.tsx';
import { checkIcon } from '../../ui/icons.ts';
import type { Mark, TaskReport } from './task-reports.ts';
import { t } from './text.ts';

function MarkCell({ mark: { status, score } }: { mark: Mark }): VNode {
  const word = t(`task.status.${status}`);
  return (
    <td class={`class-mark is-${status}`}>
      {score ? (
        <>
          <Icon path={checkIcon} />
          <span class="unseen">{word} </span>
          {t('task.score', { right: score.right, asked: score.asked })}
        </>
      ) : (
        word
      )}
    </td>
  );
}

/** Each child against each part of a task. Folded, it is not drawn until it is opened. */
export function MarkTable({ report: { rows }, isFolded }: { report: TaskReport; isFolded: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  const table = (isOpen || !isFolded) && (
    <table class="figures unprinted" aria-label={t('task.scores')}>
      <thead>
        <tr>
          <th scope="col">{t('grid.child')}</th>
          {rows[0]?.marks.map(({ game }) => (
            <th scope="col">{t(`task.part.${game.part}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ child, marks }) => (
          <tr key={child.id}>
            <th scope="row">
              <bdi>{child.name}</bdi>
            </th>
            {marks.map((mark) => (
              <MarkCell mark={mark} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  if (!isFolded) return <>{table}</>;
  return (
    <details class="class-fold unprinted" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('task.scores')}</summary>
      {table}
    </details>
  );
}

/** One child's marks for a task, as short as a narrow column on paper needs. */
export function PrintedMarks({ marks }: { marks: Mark[] }): VNode {
  return (
    <td class="class-task-column only-printed">
      {marks.map(({ status, score }) => (
        <span>
          {score
            ? t('printed.score', { right: score.right, asked: score.asked })
            : t(`printed.status.${status}`)}
        </span>
      ))}
    </td>
  );
}
