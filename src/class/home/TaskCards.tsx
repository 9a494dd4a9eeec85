import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatList, formatNumber } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { useObservable } from '../../lib/useObservable.ts';
import type { Profile } from '../../storage/schema.ts';
import { settings } from '../../storage/settings.ts';
import { useStored } from '../../storage/useStored.ts';
import { Icon } from '../../ui/Icon.tsx';
import { playIcon } from '../../ui/icons.ts';
import { Picture } from '../../ui/Picture.tsx';
import { toast } from '../../ui/Toast.tsx';
import type { Assignment } from '../assignments.ts';
import type { TaskGame } from '../game-task.ts';
import { partName } from '../part-name.ts';
import { t } from '../text.ts';
import { useJob } from '../../lib/useJob.ts';
import { openAssignment, type GameShelf } from './open-assignment.ts';
import './task-cards.css';
import { readToDo } from './to-do.ts';

/** Both parts of one task. Any others come up as these are done, and are not counted at the child. */
const MOST_SHOWN = 2;

interface TaskCardsProps extends GameShelf {
  player: Profile;
  games: TaskGame[];
}

/** Notes that hang in place of home's window, so that nothing moves as they come and go. */
export function TaskCards({ player, games, ...shelf }: TaskCardsProps): VNode | null {
  const { hiddenGames } = useObservable(settings);
  const toDo = useStored(['tasks', 'totals', 'decks'], (tables) => readToDo(tables, player, games), [
    player,
    hiddenGames,
  ]);
  const opening = useJob();
  useLayoutEffect(() => {
    if (opening.state === 'failed') toast(t('card.failed'));
  }, [opening.state]);

  if (!toDo?.length) return null;
  return (
    <div class="task-cards">
      {toDo.slice(0, MOST_SHOWN).map((assignment) => (
        <TaskCard
          key={assignment.key}
          assignment={assignment}
          onClick={() => opening.run((signal) => openAssignment(assignment, shelf, signal))}
        />
      ))}
    </div>
  );
}

function TaskCard({ assignment, onClick }: { assignment: Assignment; onClick: () => void }): VNode {
  const { task, tables, game } = assignment;
  const name = partName({ ...task, tables }, game.part);
  return (
    <button
      type="button"
      class="task-card pressable"
      data-accent={game.tile.accent}
      aria-label={t('card.label', { work: isolated(name) })}
      onClick={onClick}
    >
      <small>{t('card.title')}</small>{' '}
      <span>
        <Picture src={game.tile.picture} />
        <Icon path={playIcon} />
      </span>
      {game.part === 'tables' ? (
        <b dir="ltr">×&nbsp;{formatList(tables.map(formatNumber), 'unit')}</b>
      ) : (
        <b dir="auto">{name}</b>
      )}
    </button>
  );
}
