import type { VNode } from 'preact';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { aToZ } from './a-to-z.ts';
import { t } from './roster-text.ts';
import './roster.css';
import { TileName } from './TileName.tsx';

interface ChildChooserProps {
  everyone: Profile[];
  /** Profile ids. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Any of the children, as chips over native checkboxes, from A to Z. */
export function ChildChooser({ everyone, chosen, onChange }: ChildChooserProps): VNode {
  const ids = everyone.map(({ id }) => id);
  const count = ids.filter((id) => chosen.includes(id)).length;
  const isEveryone = count === ids.length;
  return (
    <fieldset class="child-chooser">
      <legend class="unseen">{t('chooser.legend')}</legend>
      <div class="name-grid">
        <label class="chip covered">
          <input
            type="checkbox"
            checked={isEveryone}
            indeterminate={count > 0 && !isEveryone}
            onChange={() => onChange(isEveryone ? [] : ids)}
          />
          <i class="chip-chosen" />
          <b>{t('chooser.everyone')}</b>
        </label>
        {aToZ(everyone).map(({ id, name, avatar }) => (
          <label key={id} class="chip covered">
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onChange={() => onChange(ids.filter((each) => chosen.includes(each) !== (each === id)))}
            />
            <i class="chip-chosen" />
            <Avatar avatar={avatar} />
            <TileName name={name} />
          </label>
        ))}
      </div>
      <small>{t('chooser.count', { count, total: ids.length })}</small>
    </fieldset>
  );
}
