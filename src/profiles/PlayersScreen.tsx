import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../i18n/format.ts';
import { useObservable } from '../lib/observable.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import { useStandings } from '../room/collection.ts';
import type { GameToy } from '../room/toy.ts';
import { addProfile, changeProfile, profiles, type ProfileDetails } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { changeSettings } from '../storage/settings.ts';
import { ACCENTS } from '../ui/accent.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { checkIcon, pencilIcon, playIcon, plusIcon } from '../ui/icons.ts';
import { Page } from '../ui/Page.tsx';
import { withAge } from './age.ts';
import { holdsPass } from './gate-pass.ts';
import { Gate } from './Gate.tsx';
import { t } from './players-text.ts';
import './players.css';
import { ProfileForm } from './ProfileForm.tsx';
import { t as formText } from './text.ts';

function playAs({ id }: Profile): void {
  changeSettings({ playerId: id });
  location.hash = '#/';
}

export function PlayersScreen({ player, toys }: { player: Profile; toys: GameToy[] }): VNode {
  const everyone = useObservable(profiles) ?? [];
  const [editing, setEditing] = useState<Profile | 'new' | null>(null);
  const close = (): void => setEditing(null);

  return (
    <Page title={t('players.title')}>
      <ul class="players">
        {everyone.map((profile, index) => (
          <li key={profile.id} data-accent={ACCENTS[index % ACCENTS.length]}>
            <button
              type="button"
              class="player pressable"
              aria-current={profile.id === player.id || undefined}
              onClick={() => playAs(profile)}
            >
              <Avatar avatar={profile.avatar} />
              <bdi class="clipped">{profile.name}</bdi>
              {profile.id === player.id && (
                <small aria-hidden="true">
                  <Icon path={checkIcon} />
                  {t('players.current')}
                </small>
              )}
            </button>
            <Button
              kind="round"
              icon={pencilIcon}
              label={t('players.edit', { name: isolated(profile.name) })}
              onClick={() => setEditing(profile)}
            />
          </li>
        ))}
        <li>
          <button type="button" class="player new pressable" onClick={() => setEditing('new')}>
            <Icon path={plusIcon} />
            {t('players.add')}
          </button>
        </li>
      </ul>
      {editing === 'new' && (
        <Dialog title={t('players.adding')} class="profile-dialog" onClose={close}>
          <ProfileForm
            submit={{ label: formText('letsPlay'), icon: playIcon }}
            onSubmit={(details) => addProfile(details).then(playAs)}
          />
        </Dialog>
      )}
      {editing && editing !== 'new' && <EditDialog profile={editing} toys={toys} onClose={close} />}
    </Page>
  );
}

interface EditDialogProps {
  profile: Profile;
  toys: GameToy[];
  onClose: () => void;
}

function EditDialog({ profile, toys, onClose }: EditDialogProps): VNode {
  const avatarToys = useStandings(profile.id, toys)?.flatMap(({ toy: { avatar, goal, game }, isEarned }) =>
    avatar && (isEarned || !isHiddenFor(profile, game)) ? { avatar, isEarned, how: goal.words('how') } : [],
  );
  const [atGate, setAtGate] = useState<ProfileDetails>();

  async function save({ name, avatar, age }: ProfileDetails): Promise<void> {
    // An age that was left alone may have been changed in another tab since.
    await changeProfile(profile.id, (stored) => ({
      name,
      avatar,
      ...(age !== profile.age && withAge(stored, age)),
    }));
    onClose();
  }

  async function submit(details: ProfileDetails): Promise<void> {
    const liftsLimits = profile.age === 'under-5' && details.age !== 'under-5';
    if (liftsLimits && !holdsPass()) setAtGate(details);
    else await save(details);
  }

  return (
    <>
      <Dialog title={t('players.editing')} class="profile-dialog" onClose={onClose}>
        <ProfileForm
          initial={profile}
          toys={avatarToys}
          submit={{ label: t('players.save'), icon: checkIcon }}
          onSubmit={submit}
        />
      </Dialog>
      {atGate && <Gate onPass={() => void save(atGate)} onClose={() => setAtGate(undefined)} />}
    </>
  );
}
