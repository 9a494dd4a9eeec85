import type { VNode } from 'preact';
import type { EventFrom, SnapshotFrom } from 'xstate';
import { formatDate, isolated, sentences } from '../i18n/format.ts';
import type { GameCard } from '../match/card.ts';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { uploadIcon } from '../ui/icons.ts';
import { Switch } from '../ui/Switch.tsx';
import './backup.css';
import { ChangeList } from './ChangeList.tsx';
import type { Backup } from './contents.ts';
import type { Namesakes } from './namesakes.ts';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import type { Preview } from './preview.ts';
import type { restoreMachine } from './restore-machine.ts';
import { t } from './restore-text.ts';

function Players({ players }: { players: Profile[] }): VNode {
  return (
    <ul class="backup-players">
      {players.map(({ id, name, avatar }) => (
        <li key={id}>
          <Avatar avatar={avatar} />
          <bdi class="clipped">{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

interface DeletedProps {
  deleted: Preview['deleted'];
  wantedBack: string[];
  onWish: (id: string, isWanted: boolean) => void;
}

function DeletedHere({ deleted: { profiles, decks }, wantedBack, onWish }: DeletedProps): VNode {
  const switchFor = (id: string, label: string, picture?: VNode): VNode => (
    <Switch key={id} on={wantedBack.includes(id)} onChange={(isWanted) => onWish(id, isWanted)}>
      {picture}
      <span>{label}</span>
    </Switch>
  );
  return (
    <fieldset class="backup-deleted">
      <legend>{t('deleted.title')}</legend>
      <small>{t('deleted.note')}</small>
      {profiles.map(({ id, name, avatar }) =>
        switchFor(id, t('deleted.player', { name: isolated(name) }), <Avatar avatar={avatar} />),
      )}
      {decks.map(({ id, category }) => switchFor(id, t('deleted.deck', { name: isolated(category) })))}
    </fieldset>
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
  preview: Preview;
  cards: GameCard[];
  snapshot: SnapshotFrom<typeof restoreMachine>;
  send: (event: EventFrom<typeof restoreMachine>) => void;
  onClose: () => void;
}

export function RestoreDialog({
  backup,
  preview,
  cards,
  snapshot,
  send,
  onClose,
}: RestoreDialogProps): VNode {
  const { asked, done, failure } = snapshot.context;
  const { deleted, changes } = preview;
  const isStoring = snapshot.matches('storing');
  const players = backup.profiles.filter((profile) => !deleted.profiles.includes(profile));
  return (
    <Dialog title={t('preview.title')} class="backup-dialog" onClose={isStoring ? undefined : onClose}>
      <div class="backup-preview">
        {players.length > 0 && <Players players={players} />}
        {backup.profiles.length === 0 && <p>{t('preview.noPlayers')}</p>}
        {backup.madeAt !== null && <small>{t('preview.madeOn', { date: formatDate(backup.madeAt) })}</small>}
      </div>
      <fieldset class="backup-questions" disabled={isStoring}>
        {deleted.profiles.length + deleted.decks.length > 0 && (
          <DeletedHere
            deleted={deleted}
            wantedBack={asked.wantedBack}
            onWish={(id, isWanted) => send({ type: 'BRING_BACK', id, isWanted })}
          />
        )}
        {asked.questions.map((question) => (
          <SameChild
            {...question}
            answer={asked.answers.get(question.arriving.id) ?? null}
            onAnswer={(hereId) => send({ type: 'ANSWER', arrivingId: question.arriving.id, hereId })}
          />
        ))}
      </fieldset>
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
