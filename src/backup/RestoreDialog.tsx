import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useObservable } from '../lib/observable.ts';
import { profiles } from '../storage/profiles.ts';
import type { GameRules } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { uploadIcon } from '../ui/icons.ts';
import { toast } from '../ui/Toast.tsx';
import type { Backup } from './contents.ts';
import { findNamesakes, suggestAnswers, withAnswer, type Answers, type Namesakes } from './namesakes.ts';
import { ProgressBar } from './ProgressBar.tsx';
import { restore } from './restore.ts';
import { restoreText as text } from './text.ts';
import { useProgress } from './useProgress.ts';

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
        {backup.profiles.length === 0 && <li>{text.noPlayers}</li>}
      </ul>
      <ul class="backup-counts">
        {sections.map((section) => (
          <li>{text.count(section, backup[section].length)}</li>
        ))}
      </ul>
      {backup.madeAt !== null && <small>{text.madeOn(backup.madeAt)}</small>}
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
    label: text.yes,
    picture: <Avatar avatar={avatar} />,
    note: here.length > 1 ? text.joined(createdAt) : undefined,
  }));
  return (
    <Chips<string | null>
      legend={text.sameChild(arriving.name)}
      chips={[...yeses, { value: null, label: text.no, picture: <Avatar avatar={arriving.avatar} /> }]}
      value={answer}
      onChange={onAnswer}
    />
  );
}

export function RestoreDialog({
  backup,
  games,
  onClose,
}: {
  backup: Backup;
  games: GameRules[];
  onClose: () => void;
}): VNode {
  const everyone = useObservable(profiles);
  const questions = useMemo(() => findNamesakes(everyone ?? [], backup.profiles), [everyone, backup]);
  const [given, setGiven] = useState<Answers>();
  const answers = given ?? suggestAnswers(questions);
  const [done, run] = useProgress();
  const [problem, setProblem] = useState<string>();

  async function start(): Promise<void> {
    setProblem(undefined);
    try {
      const gains = await run((onProgress) => restore(backup, [...answers], games, onProgress));
      onClose();
      toast(
        `${text.done(gains.profiles, gains.results)} ${gains.waiting ? text.waiting(gains.waiting) : ''}`,
      );
    } catch (error) {
      setProblem((error as Error | null)?.name === 'QuotaExceededError' ? text.full : text.failed);
    }
  }

  return (
    <Dialog title={text.title} onClose={done === null ? onClose : undefined}>
      <Preview backup={backup} />
      {done === null &&
        questions.map((question) => (
          <SameChild
            {...question}
            answer={answers.get(question.arriving.id) ?? null}
            onAnswer={(hereId) => setGiven(withAnswer(answers, question.arriving.id, hereId))}
          />
        ))}
      {done === null ? (
        <p class="quiet">{text.promise}</p>
      ) : (
        <ProgressBar label={text.restoring} done={done} />
      )}
      {problem && <p role="alert">{problem}</p>}
      <Button kind="primary" icon={uploadIcon} disabled={done !== null} onClick={() => void start()}>
        {text.restore}
      </Button>
    </Dialog>
  );
}
