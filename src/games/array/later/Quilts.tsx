import type { ComponentType, VNode } from 'preact';
import type { ArrayOptions, ArrayState, Block } from '../../../../machines/array/state.ts';
import { at, range, sum } from '../../../../machines/shared/list.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { isolated } from '../../../i18n/isolate.ts';
import { named } from '../../../match/seating.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { SizeBox } from '../../../ui/SizeBox.tsx';
import english from './messages/quilts.en.json' with { type: 'json' };
import './quilts.css';

const t = catalogue(english);

interface QuiltsProps {
  state: ArrayState;
  /** For each seat, the blocks of each grid to show. */
  grids: Block[][][];
  /** How many to show for a seat that has any. One that it never reached is empty. */
  count: number;
  Blocks: ComponentType<{ blocks: Block[]; options: ArrayOptions }>;
}

/** Grids that are only looked at, as large as their place allows: one by itself, a pair, a pyramid, or a row for each player. */
export function Quilts({ state: { options, seats }, grids, count, Blocks }: QuiltsProps): VNode {
  const quilt = (seat: number, blocks: Block[] = []): VNode => {
    const { name, avatar } = at(named(seats), seat);
    const shaded = sum(blocks.map(({ height, width }) => height * width));
    return (
      <SizeBox class="array-quilt" dir="ltr">
        <div
          role="img"
          aria-label={t(options.sharedGrid ? 'sharedQuilt' : 'quilt', {
            name: isolated(name),
            count: shaded,
          })}
          style={{ '--rows': options.rows, '--columns': options.columns }}
        >
          <Blocks blocks={blocks} options={options} />
          {seats.length > 1 && !options.sharedGrid && <Avatar avatar={avatar} />}
        </div>
      </SizeBox>
    );
  };
  const quilts = grids.flatMap((theirs, seat) =>
    theirs.length > 0 ? range(count).map((grid) => quilt(seat, theirs[grid])) : [],
  );
  if (quilts.length === 1) return at(quilts, 0);
  if (count === 1) return <div class="array-gallery pair">{quilts}</div>;
  return <div class={quilts.length === count ? 'array-gallery alone' : 'array-gallery'}>{quilts}</div>;
}
