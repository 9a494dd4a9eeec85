import type { VNode } from 'preact';
import type { EventFrom, SnapshotFrom } from 'xstate';
import { formatDate, isolated, sentences } from '../i18n/format.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { uploadIcon } from '../ui/icons.ts';
import './backup.css';
import type { Backup } from './contents.ts';
import type { Namesakes } from './namesakes.ts';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import type { restoreMachine } from './restore-machine.ts';
import { t } from './restore-text.ts';

function Preview({ backup }: { backup: Backup }): VNode {
  const sections = (['results', 'saves', 'decks', 'scores'] as const).filter(
    (section) => section === 'results' || backup[section].length > 0,
  );
  return (
    <div class="backup-preview">
      <ul class="backup-players">
        {backup.profiles.map(({ name, avatar }) => (
          <li>
            <Avatar avatar={avatar} />
            <bdi class="clipped">{name}</bdi>
          </li>
        ))}
        {backup.profiles.length === 0 && <li>{t('preview.noPlayers')}</li>}
      </ul>
      <ul class="backup-counts">
        {sections.map((section) => (
          <li>{t(`count.${section}`, { count: backup[section].length })}</li>
        ))}
      </ul>
      {backup.madeAt !== null && <small>{t('preview.madeOn', { date: formatDate(backup.madeAt) })}</small>}
    </div>
  );
}

interface SameChildProps extends Namesakes {
  answer: string | null;
  onAnswer: (hereId: string | null) => void;
}

function SameChild({ arriving, here, answer, onAnswer }: SameChildProps): VNode {
  const yeses = here.map(({ id, avatar, createdAt }) => ({
    value: id,
    label: t('namesake.yes'),
    picture: <Avatar avatar={avatar} />,
    note: here.length > 1 ? t('namesake.since', { date: formatDate(createdAt) }) : undefined,
  }));
  return (
    <Chips<string | null>
      legend={t('namesake.question', { name: isolated(arriving.name) })}
      chips={[
        ...yeses,
        { value: null, label: t('namesake.no'), picture: <Avatar avatar={arriving.avatar} /> },
      ]}
      value={answer}
      onChange={onAnswer}
    />
  );
}

interface RestoreDialogProps {
  backup: Backup;
  snapshot: SnapshotFrom<typeof restoreMachine>;
  send: (event: EventFrom<typeof restoreMachine>) => void;
  onClose: () => void;
}

export function RestoreDialog({ backup, snapshot, send, onClose }: RestoreDialogProps): VNode {
  const { questions, answers, done, failure } = snapshot.context;
  const isStoring = snapshot.matches('storing');
  return (
    <Dialog title={t('preview.title')} onClose={isStoring ? undefined : onClose}>
      <Preview backup={backup} />
      {!isStoring &&
        questions.map((question) => (
          <SameChild
            {...question}
            answer={answers.get(question.arriving.id) ?? null}
            onAnswer={(hereId) => send({ type: 'ANSWER', arrivingId: question.arriving.id, hereId })}
          />
        ))}
      {isStoring ? (
        <ProgressBar label={t('restoring')} done={done} />
      ) : (
        <p class="quiet">{t('preview.promise')}</p>
      )}
      {failure && <p role="alert">{sentences(t(`storage.${failure}`), t('unchanged'))}</p>}
      <Button kind="primary" icon={uploadIcon} disabled={isStoring} onClick={() => send({ type: 'RESTORE' })}>
        {t('restore')}
      </Button>
    </Dialog>
  );
}
