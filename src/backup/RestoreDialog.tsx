import type { VNode } from 'preact';
import { formatDate, sentences } from '../i18n/format.ts';
import type { GameCard } from '../match/card.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { uploadIcon } from '../ui/icons.ts';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import './backup.css';
import { ChangeList } from './ChangeList.tsx';
import type { Backup } from './contents.ts';
import { PlayerList } from './PlayerList.tsx';
import type { Preview } from './preview.ts';
import { Questions } from './Questions.tsx';
import { t } from './restore-text.ts';
import type { Restore } from './useRestore.ts';

interface RestoreDialogProps {
  backup: Backup;
  preview: Preview;
  cards: GameCard[];
  restore: Restore;
}

export function RestoreDialog({ backup, preview, cards, restore }: RestoreDialogProps): VNode {
  const { snapshot, send, cancel } = restore;
  const { done, failure } = snapshot.context;
  const { deleted, changes } = preview;
  const isStoring = snapshot.matches('storing');
  const players = backup.profiles.filter((profile) => !deleted.profiles.includes(profile));
  return (
    <Dialog title={t('preview.title')} class="backup-dialog" onClose={isStoring ? undefined : cancel}>
      <div class="backup-preview">
        {players.length > 0 && <PlayerList players={players} />}
        {backup.profiles.length === 0 && <p>{t('preview.noPlayers')}</p>}
        {backup.madeAt !== null && <small>{t('preview.madeOn', { date: formatDate(backup.madeAt) })}</small>}
      </div>
      <Questions deleted={deleted} restore={restore} />
      <ChangeList changes={changes} cards={cards} when="before" />
      <div class="backup-confirm">
        {snapshot.can({ type: 'RESTORE' }) ? (
          <small>{t('preview.promise')}</small>
        ) : (
          <ProgressBar label={t(isStoring ? 'restoring' : 'comparing')} done={done} />
        )}
        {failure && <p role="alert">{sentences(t(`storage.${failure}`), t('unchanged'))}</p>}
        <Button
          kind="primary"
          icon={uploadIcon}
          disabled={!snapshot.can({ type: 'RESTORE' })}
          onClick={() => send({ type: 'RESTORE' })}
        >
          {t('restore')}
        </Button>
      </div>
    </Dialog>
  );
}
