import type { VNode } from 'preact';
import { range } from '../../machines/shared/list.ts';
import './array-picture.css';

interface ArrayPictureProps {
  rows: number;
  columns: number;
  /** The array counts itself row by row: 4, 8, 12. Change the component's `key` to count again. */
  counting?: boolean;
}

/** A multiplication fact as rows of squares, each `1em`: size it with `font-size`. Words beside it name it. */
export function ArrayPicture({ rows, columns, counting }: ArrayPictureProps): VNode {
  return (
    <div class={counting ? 'array-picture counting' : 'array-picture'} dir="ltr" aria-hidden="true">
      {range(rows).map((row) => (
        <div style={{ '--row': row }}>
          {range(columns).map(() => (
            <i />
          ))}
          {counting && <b>{(row + 1) * columns}</b>}
        </div>
      ))}
    </div>
  );
}
