import type { CSSProperties, VNode } from 'preact';
import type { Rectangle } from '../../../machines/array/grid.ts';
import type { ArrayOptions, Block } from '../../../machines/array/state.ts';
import { formatTimes } from '../../i18n/format.ts';

/** Places an element over those squares of the grid. */
export function areaStyle({ row, column, height, width }: Rectangle): CSSProperties {
  return { '--row': row, '--column': column, '--height': height, '--width': width };
}

interface BlocksProps {
  blocks: Block[];
  options: ArrayOptions;
}

/** Placed arrays. The second player's are striped, so that colour is not all that tells them apart. */
export function Blocks({ blocks, options }: BlocksProps): VNode {
  return (
    <div aria-hidden="true">
      {blocks.map((block) => (
        <div
          key={`${block.row},${block.column}`}
          class={`array-area array-block seat-${block.seat}${block.width === 1 ? ' upright' : ''}`}
          data-accent={options.colours[block.seat]}
          style={areaStyle(block)}
        >
          <span>{formatTimes(block.height * block.width === 1 ? [1] : [block.height, block.width])}</span>
        </div>
      ))}
    </div>
  );
}

export function SmallGrid({ blocks, options: { rows, columns } }: BlocksProps): VNode {
  return (
    <svg class="array-small-grid" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <rect class="array-small-tray" width={columns} height={rows} rx="0.6" />
      {blocks.map(({ row, column, height, width }) => (
        <rect x={column + 0.1} y={row + 0.1} width={width - 0.2} height={height - 0.2} rx="0.3" />
      ))}
    </svg>
  );
}
