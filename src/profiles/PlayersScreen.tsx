import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useObservable } from '../lib/useObservable.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import { useStandings } from '../room/collection.ts';
import type { GameToy } from '../room/toy.ts';
import { addProfile, areMany, changeProfile, profiles, type ProfileDetails } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { pencilIcon } from '../ui/grown-up-icons.ts';
import { checkIcon, playIcon, plusIcon } from '../ui/icons.ts';
import { Page } from '../ui/Page.tsx';
import { AddNamesDialog } from './AddNames.tsx';
import { withAge } from './age.ts';
import { holdsPass } from './gate-pass.ts';
import { Gate } from './Gate.tsx';
import { AToZPicker, TilePicker } from './Pickers.tsx';
import { playAs } from './play-as.ts';
import { t } from './players-text.ts';
import './players.css';
import { ProfileForm } from './ProfileForm.tsx';
import { t as formText } from './text.ts';

function playAtHome(profile: Profile): void {
  playAs(profile);
  location.hash = '#/';
}

export function PlayersScreen({ player, toys }: { player: Profile; toys: GameToy[] }): VNode {
  const everyone = useObservable(profiles) ?? [];
  const [editing, setEditing] = useState<Profile | 'new' | 'list' | null>(null);
  const [picksToEdit, setPicksToEdit] = useState(false);
  const close = (): void => setEditing(null);

  return (
    <Page
      title={t(picksToEdit ? 'players.editWhom' : 'players.title')}
      class={areMany(everyone) ? 'many-players' : ''}
    >
      {areMany(everyone) ? (
        <>
          <AToZPicker
            everyone={everyone}
            current={player}
            isEditing={picksToEdit}
            onPick={picksToEdit ? setEditing : playAtHome}
          />
          <div class="picker-foot">
            <Button icon={plusIcon} onClick={() => setEditing('new')}>
              {t('players.add')}
            </Button>
            <Button icon={picksToEdit ? checkIcon : pencilIcon} onClick={() => setPicksToEdit(!picksToEdit)}>
              {t(picksToEdit ? 'players.editDone' : 'players.editSome')}
            </Button>
          </div>
        </>
      ) : (
        <TilePicker everyone={everyone} current={player} onPick={playAtHome} onEdit={setEditing}>
          <li>
            <button type="button" class="player new pressable" onClick={() => setEditing('new')}>
              <Icon path={plusIcon} />
              {t('players.add')}
            </button>
          </li>
        </TilePicker>
      )}
      {editing === 'new' && (
        <Dialog title={t('players.adding')} class="profile-dialog" onClose={close}>
          <ProfileForm
            submit={{ label: formText('letsPlay'), icon: playIcon }}
            onSubmit={(details) => addProfile(details).then(playAtHome)}
          />
          <Button class="quiet-button" onClick={() => setEditing('list')}>
            {t('players.addList')}
          </Button>
        </Dialog>
      )}
      {editing === 'list' && <AddNamesDialog onClose={close} />}
      {editing && typeof editing === 'object' && <EditDialog profile={editing} toys={toys} onClose={close} />}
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
