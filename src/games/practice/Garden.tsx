import type { VNode } from 'preact';
import { range } from '../../../machines/shared/list.ts';
import { TIMES_TABLES } from '../../../machines/shared/times-tables.ts';
import { readTimesRight, type TimesRight } from '../../progress/growth.ts';
import type { GameTile } from '../../match/tile.ts';
import type { Profile } from '../../storage/schema.ts';
import { useStored } from '../../storage/useStored.ts';
import { Picture } from '../../ui/Picture.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { Bed } from './Bed.tsx';
import pictures from './practice.pictures.json';

/** More would hide the flowers. */
const MOST_BUTTERFLIES = 8;

/** What the garden has grown from. Undefined until it has been read. */
export function useTimesRight(player: Profile, games: GameTile[]): TimesRight | undefined {
  return useStored(['totals'], (tables) => readTimesRight(tables, player.id, games), [player.id]);
}

/** Every table's bed, and the butterflies that a round's right answers have brought. */
export function Garden({
  timesRight,
  butterflies = 0,
}: {
  timesRight?: TimesRight;
  butterflies?: number;
}): VNode {
  return (
    <SizeBox class="practice-garden">
      <div class="practice-beds" dir="ltr">
        {timesRight && TIMES_TABLES.map((table) => <Bed table={table} timesRight={timesRight} />)}
      </div>
      {range(Math.min(butterflies, MOST_BUTTERFLIES)).map((index) => (
        // Steps of three scatter them along the fence.
        <span
          class="practice-visitor"
          style={{ '--place': (3 * index + 3) % MOST_BUTTERFLIES, '--tilt': (index % 3) - 1 }}
        >
          <Picture src={pictures.butterfly} />
        </span>
      ))}
    </SizeBox>
  );
}
