import type { VNode } from 'preact';
import { groupBy } from '../../lib/group-by.ts';
import { Icon } from '../../ui/Icon.tsx';
import { lockIcon } from '../../ui/icons.ts';
import type { Assignment } from '../assignments.ts';
import { namesOf } from './names.ts';
import { t } from './text.ts';

const MOST_NAMED = 8;

/** What keeps children from a task, or from some of it: a line for each cause. */
export function Limits({ assignments }: { assignments: Assignment[] }): VNode {
  const causes = groupBy(assignments, ({ game, limit }) => `${game.part}/${limit}`);
  const lines = [...causes.values()].flatMap((alike) => {
    const [{ game, limit }] = alike as [Assignment];
    const children = alike.map(({ child }) => child);
    return limit
      ? t(`limit.${limit}`, { game: game.tile.title(), names: namesOf(children, MOST_NAMED) })
      : [];
  });
  return (
    <div class="class-limits unprinted" aria-live="polite">
      {lines.map((line) => (
        <p>
          <Icon path={lockIcon} />
          {line}
        </p>
      ))}
    </div>
  );
}
