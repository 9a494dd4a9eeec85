import type { VNode } from 'preact';
import { formatList, formatNumber } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { aToZ } from '../../profiles/a-to-z.ts';
import { profiles } from '../../storage/profiles.ts';
import type { Profile, Task } from '../../storage/schema.ts';
import { isFor, isOpen } from '../../storage/tasks.ts';
import type { Backup } from '../contents.ts';
import { PlayerList } from '../PlayerList.tsx';
import { t } from './text.ts';

/** More names would push what will change out of view. */
const MOST_UNFOLDED = 8;

function whoFor(task: Task, everyone: Profile[]): string {
  if (task.children === 'everyone') return t('task.everyone');
  const names = everyone.filter((profile) => isFor(task, profile)).map(({ name }) => isolated(name));
  return names.length > 0 ? t('task.children', { names: formatList(names) }) : t('task.strangers');
}

function TaskLines({ task, everyone }: { task: Task; everyone: Profile[] }): VNode {
  const { tables, deck } = task;
  return (
    <div class="arrival-item">
      {tables.length > 0 && <b>{t('task.tables', { tables: formatList(tables.map(formatNumber)) })}</b>}
      {deck && <b>{t('task.deck', { name: isolated(deck.name) })}</b>}
      <small>{whoFor(task, everyone)}</small>
    </div>
  );
}

function Children({ players }: { players: Profile[] }): VNode {
  if (players.length <= MOST_UNFOLDED) return <PlayerList players={players} />;
  return (
    <details>
      <summary>{t('children', { count: players.length })}</summary>
      <PlayerList players={players} />
    </details>
  );
}

/** What a parcel holds, whether or not it is new here. */
export function Contents({ backup }: { backup: Backup }): VNode {
  const everyone = backup.sentAs === 'class' ? backup.profiles : (profiles.get() ?? []);
  const open = backup.tasks.filter(isOpen);
  const looseDecks = backup.decks.filter(({ id }) => !open.some(({ deck }) => deck?.id === id));
  return (
    <div class="backup-preview arrival-contents">
      {open.map((task) => (
        <TaskLines key={task.id} task={task} everyone={everyone} />
      ))}
      {looseDecks.map(({ id, category, questions }) => (
        <div key={id} class="arrival-item">
          <b>{t('deck', { name: isolated(category), count: questions.length })}</b>
          <small dir="auto">{questions[0]?.question}</small>
        </div>
      ))}
      {backup.profiles.length > 0 && <Children players={aToZ(backup.profiles)} />}
    </div>
  );
}
