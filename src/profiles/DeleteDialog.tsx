import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../i18n/format.ts';
import { deleteProfile } from '../storage/delete-profile.ts';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { binIcon } from '../ui/icons.ts';
import { onEnter } from '../ui/input/keys.ts';
import { t as uiText } from '../ui/text.ts';
import { toast } from '../ui/Toast.tsx';
import { tidyName } from './name.ts';
import { t } from './players-text.ts';

/** Capitals and spacing are forgiven: a phone's keyboard changes them unasked. */
function isSameName(typed: string, name: string): boolean {
  return tidyName(typed).localeCompare(tidyName(name), undefined, { sensitivity: 'accent' }) === 0;
}

interface DeleteDialogProps {
  profile: Profile;
  onDeleted: () => void;
  onClose: () => void;
}

/** It asks for the name because random taps get through the gate nearly half the time. */
export function DeleteDialog({ profile, onDeleted, onClose }: DeleteDialogProps): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);

  async function confirm(): Promise<void> {
    if (isDeleting) return;
    if (!isSameName(typed, profile.name))
      return setProblem(t('deleting.wrongName', { name: isolated(profile.name) }));
    setProblem(undefined);
    setDeleting(true);
    try {
      await deleteProfile(profile.id);
    } catch {
      setDeleting(false);
      return setProblem(t('deleting.failed'));
    }
    toast(t('deleting.done', { name: isolated(profile.name) }));
    onDeleted();
  }

  return (
    <Dialog title={t('deleting.title')} onClose={isDeleting ? undefined : onClose}>
      <p class="player-line">
        <Avatar avatar={profile.avatar} />
        <bdi>{profile.name}</bdi>
      </p>
      <p>{t('deleting.whatGoes')}</p>
      <p class="quiet">{t('deleting.whatStays')}</p>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void confirm();
        }}
      >
        <label class="field">
          {t('deleting.typeName')}
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            spellcheck={false}
            value={typed}
            onKeyDown={onEnter(() => void confirm())}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        {problem && <p role="alert">{problem}</p>}
        <Button kind="danger" type="submit" icon={binIcon} disabled={isDeleting}>
          {t('deleting.confirm')}
        </Button>
        <Button disabled={isDeleting} onClick={onClose}>
          {uiText('cancel')}
        </Button>
      </form>
    </Dialog>
  );
}
