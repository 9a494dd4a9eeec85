import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { replaceAt } from '../../../machines/shared/list.ts';
import { COLUMNS, type Column, type TableView } from '../../quiz-files/reading.ts';
import { Switch } from '../../ui/Switch.tsx';
import { t } from '../text.ts';

const ROWS_SHOWN = 4;

type ColumnsFormProps = { table: TableView; onChange: (table: TableView) => void };

/** A table's first rows, under a menu for each column. */
export function ColumnsForm({ table, onChange }: ColumnsFormProps): VNode {
  const { rows, columns, hasHeading } = table;
  const id = useId();
  return (
    <>
      <Switch on={hasHeading} onChange={(on) => onChange({ ...table, hasHeading: on })}>
        {t('columns.hasHeading')}
      </Switch>
      <div class={hasHeading ? 'decks-columns decks-headed' : 'decks-columns'}>
        {columns.map((column, at) => (
          <div class={column === 'skip' ? 'decks-column decks-unused' : 'decks-column'}>
            <select
              aria-label={t('columns.numbered', { number: at + 1 })}
              aria-describedby={id + at}
              value={column}
              onChange={({ currentTarget }) =>
                onChange({ ...table, columns: replaceAt(columns, at, currentTarget.value as Column) })
              }
            >
              {COLUMNS.map((kind) => (
                <option value={kind}>{t(`columns.kind.${kind}`)}</option>
              ))}
            </select>
            <ol id={id + at}>
              {rows.slice(0, ROWS_SHOWN).map((row) => (
                <li>
                  <bdi>{row[at]}</bdi>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </>
  );
}
