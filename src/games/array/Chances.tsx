import type { VNode } from 'preact';
import { CHANCES } from '../../../machines/array/state.ts';
import { range } from '../../../machines/shared/list.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from './text.ts';

const HEART = 'M12 21 4 13a5.3 5.3 0 0 1 8-7 5.3 5.3 0 0 1 8 7z';

/** The misses in a row that a player has left, as hearts. One that is used up is hollow. */
export function Chances({ count }: { count: number }): VNode {
  return (
    <span class="array-chances" data-left={count} role="img" aria-label={t('chances', { count })}>
      {range(CHANCES).map(() => (
        <Icon path={HEART} />
      ))}
    </span>
  );
}
