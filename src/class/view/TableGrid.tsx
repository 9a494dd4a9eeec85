import type { VNode } from 'preact';
import { TIMES_TABLES } from '../../../machines/shared/times-tables.ts';
import { formatNumber } from '../../i18n/format.ts';
import { LARGEST_FACTOR } from '../../progress/facts.ts';
import { looksOf } from '../../progress/screen/FactMap.tsx';
import { Avatar } from '../../ui/Avatar.tsx';
import { Card } from '../../ui/Page.tsx';
import { tablesName } from '../part-name.ts';
import { PrintedMarks } from './Marks.tsx';
import { printedLetters } from './printed.ts';
import type { Pupil } from './pupils.ts';
import { KNOWN_FOR_A_TABLE, TABLE_STATUSES, tableStatus, type TableStatus } from './table-status.ts';
import type { TaskReport } from './task-reports.ts';
import { t } from './text.ts';

interface TableGridProps {
  pupils: Pupil[];
  /** On paper, the first few have columns here. */
  tasks: TaskReport[];
  /** Until someone has been asked a fact, it is only the printed list of who has done what. */
  hasFacts: boolean;
  onChoose: (profileId: string) => void;
}

/** In the shapes of a child's own map. One that needs help holds its number of misses, and one being learned fills. */
function Square({ status, missed, right }: TableStatus): VNode {
  return (
    <i {...looksOf(status)} style={{ '--filled': right / LARGEST_FACTOR }} aria-hidden="true">
      {status === 'missed' && formatNumber(missed)}
    </i>
  );
}

function TableCells({ attempts }: Pupil): VNode {
  const tables = TIMES_TABLES.map((table) => tableStatus(attempts, table));
  if (tables.every(({ status }) => status === 'new')) {
    return (
      <td class="quiet" colSpan={tables.length}>
        {t('grid.notAsked')}
      </td>
    );
  }
  return (
    <>
      {tables.map((table) => (
        <td>
          <Square {...table} />
          <span class="unseen">
            {t(`grid.cell.${table.status}`, {
              missed: table.missed,
              right: table.right,
              size: LARGEST_FACTOR,
            })}
          </span>
        </td>
      ))}
    </>
  );
}

/** Children against tables. A whole row opens that child's facts, since eleven targets would not fit a phone. */
export function TableGrid({ pupils, tasks, hasFacts, onChoose }: TableGridProps): VNode | null {
  const letters = printedLetters().slice(0, tasks.length);
  if (!hasFacts && letters.length === 0) return null;
  return (
    <Card
      title={t(hasFacts ? 'grid.title' : 'task.scores')}
      class={hasFacts ? 'class-grid holds-fact-map' : 'class-grid only-printed'}
    >
      {hasFacts && (
        <ul class="fact-key">
          {TABLE_STATUSES.map((status) => (
            <li>
              <Square status={status} missed={3} right={LARGEST_FACTOR / 2} />
              {t(`grid.key.${status}`)}
            </li>
          ))}
        </ul>
      )}
      <div class="class-grid-room">
        <table style={{ '--rows': pupils.length }}>
          <thead>
            <tr>
              <th scope="col">{t('grid.child')}</th>
              {hasFacts &&
                TIMES_TABLES.map((table) => (
                  <th scope="col" class="class-table">
                    <span aria-hidden="true">{formatNumber(table)}</span>
                    <span class="unseen">{tablesName([table])}</span>
                  </th>
                ))}
              {letters.map((letter) => (
                <th scope="col" class="class-task-column only-printed">
                  <b class="class-letter">{letter}</b>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.child.id} onClick={() => onChoose(pupil.child.id)}>
                <th scope="row">
                  <button type="button" aria-haspopup="dialog">
                    <Avatar avatar={pupil.child.avatar} />
                    <bdi>{pupil.child.name}</bdi>
                  </button>
                </th>
                {hasFacts && <TableCells {...pupil} />}
                {tasks.slice(0, letters.length).map(({ rows }) => (
                  <PrintedMarks marks={rows.find(({ child }) => child.id === pupil.child.id)?.marks ?? []} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {hasFacts && (
        <small>
          <span class="unprinted">{t('grid.lead')} </span>
          {t('grid.rule', { count: KNOWN_FOR_A_TABLE, size: LARGEST_FACTOR })}
        </small>
      )}
      {letters.length > 0 && <small class="only-printed">{t('grid.marks')}</small>}
    </Card>
  );
}
