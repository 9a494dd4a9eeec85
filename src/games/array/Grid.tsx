import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { isEmptyAt, rectangleAround, type Rectangle } from '../../../machines/array/grid.ts';
import type { ArrayEvent } from '../../../machines/array/machine.ts';
import { blocksOnGridOf, gridInPlay, onShow } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { range } from '../../../machines/shared/list.ts';
import { formatTimes } from '../../i18n/format.ts';
import { lazy } from '../../ui/lazy.tsx';
import { areaStyle, Blocks } from './Blocks.tsx';
import { justScored, nameInPlay } from './prompt.ts';
import { t } from './text.ts';
import { useGridMoves } from './useGridMoves.ts';

const ScrollArrows = lazy(async () => (await import('./later/ScrollArrows.tsx')).ScrollArrows);

/** So many squares fit on any board. */
const ALWAYS_IN_VIEW = 10;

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
  const scroller = useRef<HTMLDivElement>(null);
  const element = useRef<HTMLDivElement>(null);
  const { cursor, dragging, handlers } = useGridMoves(element, options, send);
  const grid = gridInPlay(state);
  const marked = new Set(marks);
  const statusAt = (row: number, column: number): Status =>
    marked.has(row * columns + column) ? 'marked' : isEmptyAt(grid, row, column) ? 'empty' : 'filled';
  const placed = useMemo(
    () => <Blocks key={sharedGrid || turn} blocks={blocksOnGridOf(onShow(state), turn)} options={options} />,
    [blocks, turn, isCovered],
  );
  const scored = justScored(state);

  return (
    <div class="array-window" dir="ltr" inert={isCovered}>
      <div ref={scroller} class="array-scroller">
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
          {scored && (
            <div
              key={blocks.length}
              class="array-area array-gain"
              style={areaStyle(scored)}
              aria-hidden="true"
            >
              <b>{t('gain', { count: scored.height * scored.width })}</b>
            </div>
          )}
          {isOpen && dragging && <Outline kind="drag" area={rectangleAround(dragging, columns)} />}
          {isOpen && !dragging && options.tables && marks.length > 1 && (
            <Outline kind="corners" area={rectangleAround(marks, columns)} />
          )}
        </div>
      </div>
      {Math.max(rows, columns) > ALWAYS_IN_VIEW && <ScrollArrows box={scroller} />}
    </div>
  );
}

/** Says how large a rectangle is, so that nobody has to count a long side. */
function Outline({ kind, area }: { kind: 'drag' | 'corners'; area: Rectangle }): VNode {
  return (
    <div class={`array-area array-outline ${kind}`} style={areaStyle(area)} aria-hidden="true">
      <span>{formatTimes([area.height, area.width])}</span>
    </div>
  );
}
