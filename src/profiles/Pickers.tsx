import type { ComponentChildren, VNode } from 'preact';
import { isolated } from '../i18n/isolate.ts';
import { locale } from '../i18n/language.ts';
import type { Profile } from '../storage/schema.ts';
import { ACCENTS } from '../ui/accent.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { pencilIcon } from '../ui/grown-up-icons.ts';
import { checkIcon } from '../ui/icons.ts';
import { aToZ, compareNames } from './a-to-z.ts';
import { t } from './players-text.ts';
import './players.css';
import { TileName } from './TileName.tsx';

interface PickerProps {
  everyone: Profile[];
  current?: Profile;
  onPick: (profile: Profile) => void;
}

const editLabel = ({ name }: Profile): string => t('players.edit', { name: isolated(name) });

interface TilePickerProps extends PickerProps {
  onEdit?: (profile: Profile) => void;
  /** Further items for the list. */
  children?: ComponentChildren;
}

/** For a few players: a large tile each. */
export function TilePicker({ everyone, current, onPick, onEdit, children }: TilePickerProps): VNode {
  return (
    <ul class="players">
      {everyone.map((profile, index) => (
        <li key={profile.id} data-accent={ACCENTS[index % ACCENTS.length]}>
          <button
            type="button"
            class="player pressable"
            aria-current={profile.id === current?.id || undefined}
            onClick={() => onPick(profile)}
          >
            <Avatar avatar={profile.avatar} />
            <bdi class="clipped">{profile.name}</bdi>
            {profile.id === current?.id && (
              <small aria-hidden="true">
                <Icon path={checkIcon} />
                {t('players.current')}
              </small>
            )}
          </button>
          {onEdit && (
            <Button
              kind="round"
              icon={pencilIcon}
              label={editLabel(profile)}
              onClick={() => onEdit(profile)}
            />
          )}
        </li>
      ))}
      {children}
    </ul>
  );
}

const initialOf = ({ name: [first = ''] }: Profile): string => first.toLocaleUpperCase(locale());

/** For many: small tiles in one run, where each first letter has a colour and is shown where it begins. */
export function AToZPicker({
  everyone,
  current,
  isEditing,
  onPick,
}: PickerProps & { isEditing?: boolean }): VNode {
  const sorted = aToZ(everyone);
  const letters = sorted.map(initialOf);
  const firstWith = (letter: string): number =>
    letters.findIndex((other) => compareNames(other, letter) === 0);
  const starts = letters.map(firstWith).filter((start, place) => start === place);
  return (
    <ul class="a-to-z">
      {sorted.map((profile, place) => {
        const start = firstWith(initialOf(profile));
        const isCurrent = profile.id === current?.id;
        return (
          <li key={profile.id} data-accent={ACCENTS[starts.indexOf(start) % ACCENTS.length]}>
            <button
              type="button"
              class="pressable"
              aria-label={isEditing ? editLabel(profile) : undefined}
              aria-current={isCurrent || undefined}
              onClick={() => onPick(profile)}
            >
              {start === place && <i aria-hidden="true" data-letter={initialOf(profile)} />}
              <Avatar avatar={profile.avatar} />
              <TileName name={profile.name} />
              {(isEditing || isCurrent) && <Icon path={isEditing ? pencilIcon : checkIcon} />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
