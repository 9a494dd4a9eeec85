import type { VNode } from 'preact';
import { formatList } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { Switch } from '../../ui/Switch.tsx';
import type { Preview } from '../preview.ts';
import type { Restore } from '../useRestore.ts';
import { t } from './text.ts';

interface DifferencesProps {
  differences: Preview['differences'];
  restore: Restore;
}

export function Differences({
  differences: { children, decks, tasks },
  restore,
}: DifferencesProps): VNode | null {
  if (children.length + decks.length + tasks.length === 0) return null;
  const names = formatList(children.map(({ name }) => isolated(name)));
  return (
    <fieldset class="arrival-differences">
      <legend>{t('differs.title')}</legend>
      <small>{t('differs.note')}</small>
      <ul>
        {children.length > 0 && <li>{t('differs.children', { names })}</li>}
        {decks.map(({ id, category }) => (
          <li key={id}>{t('differs.deck', { name: isolated(category) })}</li>
        ))}
        {tasks.length > 0 && <li>{t('differs.tasks', { count: tasks.length })}</li>}
      </ul>
      <Switch
        on={restore.snapshot.context.asked.takesTheirs === true}
        onChange={(isWanted) => restore.send({ type: 'TAKE_THEIRS', isWanted })}
      >
        {t('differs.take')}
      </Switch>
    </fieldset>
  );
}
