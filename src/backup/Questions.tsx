import type { ComponentChildren, VNode } from 'preact';
import { formatDate } from '../i18n/format.ts';
import { isolated } from '../i18n/isolate.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Switch } from '../ui/Switch.tsx';
import type { Namesakes } from './namesakes.ts';
import { unanswered, type Preview } from './preview.ts';
import { t } from './restore-text.ts';
import type { Restore } from './useRestore.ts';

/** Namesakes that are quick to answer one by one. */
const A_FEW = 3;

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
  answer: string | null | undefined;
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

interface QuestionsProps {
  deleted: Preview['deleted'];
  restore: Restore;
  /** Any further question. */
  children?: ComponentChildren;
}

/** What a merge cannot decide for itself. */
export function Questions({ deleted, restore: { snapshot, send }, children }: QuestionsProps): VNode {
  const { questions, answers, wantedBack } = snapshot.context.asked;
  const open = unanswered(snapshot.context.asked, snapshot.context.backup);
  return (
    <fieldset class="backup-questions" disabled={snapshot.matches('storing')}>
      {deleted.profiles.length + deleted.decks.length > 0 && (
        <DeletedHere
          deleted={deleted}
          wantedBack={wantedBack}
          onWish={(id, isWanted) => send({ type: 'BRING_BACK', id, isWanted })}
        />
      )}
      {questions.length > A_FEW && (
        <Button onClick={() => send({ type: 'YES_TO_ALL' })}>
          {t('namesake.all', { count: questions.length })}
        </Button>
      )}
      {questions.map((question) => (
        <SameChild
          {...question}
          answer={open.includes(question) ? undefined : (answers.get(question.arriving.id) ?? null)}
          onAnswer={(hereId) => send({ type: 'ANSWER', arrivingId: question.arriving.id, hereId })}
        />
      ))}
      {children}
    </fieldset>
  );
}
