import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { isEmptyAt, rectangleAround } from '../../../machines/array/grid.ts';
import type { ArrayEvent } from '../../../machines/array/machine.ts';
import { blocksOnGridOf, gridInPlay } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { range } from '../../../machines/shared/list.ts';
import { formatTimes } from '../../i18n/format.ts';
import { areaStyle, Blocks } from './Blocks.tsx';
import { nameInPlay } from './prompt.ts';
import { Scroller } from './Scroller.tsx';
import { t } from './text.ts';
import { useGridMoves } from './useGridMoves.ts';

type Status = 'empty' | 'marked' | 'filled';

interface RowProps {
  row: number;
  statuses: Status[];
  /** The column in the tab order, if it is in this row. */
  cursor: number | null;
}

/** Redrawn only when it changes, so a tap costs the same on the largest grid. */
function Row({ row, statuses, cursor }: RowProps): VNode {
  return useMemo(
    () => (
      <div class="array-row">
        {statuses.map((status, column) => (
          <button
            type="button"
            class={status === 'marked' ? status : undefined}
            data-square={row * statuses.length + column}
            tabIndex={column === cursor ? 0 : -1}
            aria-label={t(`square.${status}`, { row: row + 1, column: column + 1 })}
          />
        ))}
      </div>
    ),
    [row, statuses.join(), cursor],
  );
}

interface GridProps {
  state: ArrayState;
  /** Squares can be marked. */
  isOpen: boolean;
  /** Something lies over the grid. */
  isCovered: boolean;
  send: (event: ArrayEvent) => void;
}

export function Grid({ state, isOpen, isCovered, send }: GridProps): VNode {
  const { options, turn, marks, hint, blocks } = state;
  const { rows, columns, sharedGrid } = options;
  const element = useRef<HTMLDivElement>(null);
  const { cursor, dragging, handlers } = useGridMoves(element, options, send);
  const grid = gridInPlay(state);
  const marked = new Set(marks);
  const statusAt = (row: number, column: number): Status =>
    marked.has(row * columns + column) ? 'marked' : isEmptyAt(grid, row, column) ? 'empty' : 'filled';
  const placed = useMemo(
    () => <Blocks key={sharedGrid || turn} blocks={blocksOnGridOf(state, turn)} options={options} />,
    [blocks, turn],
  );

  return (
    <Scroller isCovered={isCovered}>
      <div
        ref={element}
        class="array-grid"
        data-repeats
        role="group"
        aria-label={sharedGrid ? t('sharedGrid') : t('gridOf', { name: nameInPlay(state) })}
        data-accent={options.colours[turn]}
        style={{ '--rows': rows, '--columns': columns }}
        {...handlers}
      >
        {range(rows).map((row) => (
          <Row
            row={row}
            statuses={range(columns).map((column) => statusAt(row, column))}
            // The oldest browsers do not know `inert`.
            cursor={!isCovered && Math.floor(cursor / columns) === row ? cursor % columns : null}
          />
        ))}
        {placed}
        {hint && <div class="array-area array-hint" style={areaStyle(hint)} />}
        {isOpen && dragging && <DragOutline corners={dragging} columns={columns} />}
      </div>
    </Scroller>
  );
}

function DragOutline({ corners, columns }: { corners: number[]; columns: number }): VNode {
  const area = rectangleAround(corners, columns);
  return (
    <div class="array-area array-drag" style={areaStyle(area)} aria-hidden="true">
      <span>{formatTimes([area.height, area.width])}</span>
    </div>
  );
}
