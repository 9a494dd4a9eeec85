import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../i18n/isolate.ts';
import { countGames, deleteProfile } from '../storage/delete-profile.ts';
import type { Profile } from '../storage/schema.ts';
import { inHundredths } from '../storage/slices.ts';
import { useStored } from '../storage/useStored.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { binIcon } from '../ui/grown-up-icons.ts';
import { onEnter } from '../ui/input/keys.ts';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { t as uiText } from '../ui/text.ts';
import { toast } from '../ui/Toast.tsx';
import { isSameName } from './name.ts';
import { t } from './players-text.ts';

interface DeleteDialogProps {
  profile: Profile;
  onDeleted: () => void;
  onClose: () => void;
}

/** It asks for the name because random taps get through the gate nearly half the time. */
export function DeleteDialog({ profile, onDeleted, onClose }: DeleteDialogProps): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const [done, setDone] = useState<number>();
  const isDeleting = done !== undefined;
  const games = useStored(['history'], (tables) => countGames(tables, profile.id), [profile.id]);

  async function confirm(): Promise<void> {
    if (isDeleting) return;
    if (!isSameName(typed, profile.name))
      return setProblem(t('deleting.wrongName', { name: isolated(profile.name) }));
    setProblem(undefined);
    setDone(0);
    try {
      // On a full disk the work starts over, and the bar must not run back.
      await deleteProfile(profile.id, (part) =>
        setDone((before = 0) => Math.max(before, inHundredths(part))),
      );
    } catch {
      setDone(undefined);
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
      <p aria-live="polite">
        <b>{games ? t('deleting.gamesGo', { count: games.alone }) : t('deleting.counting')}</b>{' '}
        {games && games.shared > 0 && t('deleting.gamesStay', { count: games.shared })}
      </p>
      <p class="quiet">{t('deleting.whatGoes')}</p>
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
        {isDeleting ? (
          <ProgressBar label={t('deleting.working')} done={done} />
        ) : (
          <Button kind="danger" type="submit" icon={binIcon}>
            {t('deleting.confirm')}
          </Button>
        )}
        <Button disabled={isDeleting} onClick={onClose}>
          {uiText('cancel')}
        </Button>
      </form>
    </Dialog>
  );
}
