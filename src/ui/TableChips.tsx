import type { ComponentChildren, VNode } from 'preact';
import { TIMES_TABLES } from '../../machines/shared/times-tables.ts';
import { catalogue } from '../i18n/catalogue.ts';
import { formatNumber } from '../i18n/format.ts';
import english from './messages/table-chips.en.json' with { type: 'json' };
import './table-chips.css';

const t = catalogue(english);

interface TableChipsProps {
  legend: string;
  value: number[];
  onChange: (tables: number[]) => void;
  /** What ticking none means. It is shown while none is. */
  noneNote: string;
  /** A grown-up has set them, so they are only shown. */
  isFixed?: boolean;
  /** Drawn in place of a table's bare number. */
  pictureOf?: (table: number) => ComponentChildren;
}

/** Any of the times tables, as chips over native checkboxes. */
export function TableChips({
  legend,
  value,
  onChange,
  noneNote,
  isFixed,
  pictureOf,
}: TableChipsProps): VNode {
  const toggle = (table: number): void =>
    onChange(TIMES_TABLES.filter((each) => value.includes(each) !== (each === table)));
  return (
    <fieldset class="table-chips" disabled={isFixed}>
      <legend>{legend}</legend>
      <div dir="ltr">
        {TIMES_TABLES.map((table) => (
          <label
            key={table}
            class={isFixed && !value.includes(table) ? 'chip covered disabled' : 'chip covered'}
          >
            <input
              type="checkbox"
              aria-label={t('table', { table })}
              checked={value.includes(table)}
              onChange={() => toggle(table)}
            />
            <i class="chip-chosen" />
            {pictureOf?.(table) ?? <b aria-hidden="true">{formatNumber(table)}</b>}
          </label>
        ))}
      </div>
      <small>
        {isFixed ? t('fixed') : value.length === 0 ? noneNote : t('count', { count: value.length })}
      </small>
    </fieldset>
  );
}
