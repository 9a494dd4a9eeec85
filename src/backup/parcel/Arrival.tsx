import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sentences } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import type { GameCard } from '../../match/card.ts';
import { Refusal } from '../../parcels/Refusal.tsx';
import { holdsPass, takePass } from '../../profiles/gate-pass.ts';
import { Gate } from '../../profiles/Gate.tsx';
import { currentPlayer } from '../../storage/profiles.ts';
import { Button } from '../../ui/Button.tsx';
import { plusIcon } from '../../ui/icons.ts';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { t as uiText } from '../../ui/text.ts';
import { ChangeList } from '../ChangeList.tsx';
import { isUnchanged } from '../changes.ts';
import type { SentAs } from '../contents.ts';
import type { FileProblem } from '../file-problem.ts';
import { unanswered } from '../preview.ts';
import { LONGEST_FIELD } from '../problem-text.ts';
import { Questions } from '../Questions.tsx';
import { t as restoreText } from '../restore-text.ts';
import { useRestore, type Restore } from '../useRestore.ts';
import './arrival.css';
import type { PartOfBackup } from './contents-of.ts';
import { Contents } from './Contents.tsx';
import { Differences } from './Differences.tsx';
import { t } from './text.ts';

function reasonFor(problem: FileProblem): string {
  if (problem.kind === 'missing') return t('damaged.part', { part: problem.part });
  if (problem.kind !== 'badRow') return t('damaged.other');
  const { section: part, number, field } = problem;
  return field
    ? t('damaged.field', { part, number, field: field.slice(0, LONGEST_FIELD) })
    : t('damaged.row', { part, number });
}

/** A child who could add a deck from a file can add one that is sent. All else is for a grown-up. */
function needsGate(kind: SentAs, { snapshot }: Restore): boolean {
  const player = currentPlayer();
  if (!player || holdsPass()) return false;
  return kind !== 'deck' || player.age === 'under-5' || snapshot.context.asked.takesTheirs === true;
}

function AddButton({ kind, restore }: { kind: SentAs; restore: Restore }): VNode {
  const [isAtGate, setIsAtGate] = useState(false);
  const [wasTried, setWasTried] = useState(false);
  const [question] = unanswered(restore.snapshot.context.asked, restore.snapshot.context.backup);
  const add = (): void => restore.send({ type: 'RESTORE' });
  function tryToAdd(): void {
    if (question) setWasTried(true);
    else if (needsGate(kind, restore)) setIsAtGate(true);
    else add();
  }
  function pass(): void {
    takePass();
    setIsAtGate(false);
    add();
  }
  return (
    <>
      <Button
        kind="primary"
        icon={plusIcon}
        disabled={!restore.snapshot.can({ type: 'RESTORE' })}
        onClick={tryToAdd}
      >
        {t('add')}
      </Button>
      {wasTried && question && (
        <p role="alert">{t('unanswered', { name: isolated(question.arriving.name) })}</p>
      )}
      {isAtGate && <Gate onPass={pass} onClose={() => setIsAtGate(false)} />}
    </>
  );
}

function WayOn({ kind }: { kind: SentAs }): VNode {
  if (kind === 'deck') return <Button href="#/decks">{t('toDecks')}</Button>;
  if (kind === 'results') return <Button href="#/class">{t('toClass')}</Button>;
  return <Button href="#/">{uiText('home')}</Button>;
}

/** The camera that stood here has gone, and the focus has its successor read out. */
const takeFocus = (heading: HTMLElement | null): void => heading?.focus();

interface ArrivalProps {
  parcel: PartOfBackup;
  cards: GameCard[];
  onClose: () => void;
  onStored?: () => void;
}

/** Opens a deck, a task, a class or results: checked, previewed, merged. */
export function Arrival({ parcel, cards, onClose, onStored }: ArrivalProps): VNode {
  const restore = useRestore({ source: parcel, games: cards }, onStored);
  const { snapshot } = restore;
  const { problem, backup, preview, done, failure, outcome, asked } = snapshot.context;
  const { kind } = parcel;
  if (problem)
    return <Refusal onClose={onClose}>{sentences(reasonFor(problem), restoreText('unchanged'))}</Refusal>;

  if (outcome) {
    return (
      <section key="outcome" class="card arrival" role="status">
        <h2 tabIndex={-1} ref={takeFocus}>
          {t('added')}
        </h2>
        <ChangeList changes={outcome} cards={cards} when="after" />
        <WayOn kind={kind} />
        <Button onClick={onClose}>{t('again')}</Button>
      </section>
    );
  }

  const isStoring = snapshot.matches('storing');
  // Saying that two are one child is worth storing, though the list shows nothing for it.
  const isAllHere = preview && isUnchanged(preview.changes) && asked.answers.size === 0 && !isStoring;
  return (
    <section class="card arrival" data-parcel={preview && kind}>
      <h2 tabIndex={-1} ref={takeFocus}>
        {t(`title.${kind}`)}
      </h2>
      {backup && <Contents backup={backup} />}
      {preview && (
        <>
          <Questions deleted={preview.deleted} restore={restore}>
            <Differences differences={preview.differences} restore={restore} />
          </Questions>
          <ChangeList changes={preview.changes} cards={cards} when="before" />
        </>
      )}
      <div class="arrival-confirm">
        {!snapshot.can({ type: 'RESTORE' }) && (
          <ProgressBar label={isStoring ? t('adding') : restoreText('comparing')} done={done} />
        )}
        {failure && (
          <p role="alert">
            {sentences(
              failure === 'full' ? restoreText('storage.full') : t('notStored'),
              restoreText('unchanged'),
            )}
          </p>
        )}
        <Button disabled={isStoring} onClick={onClose}>
          {uiText('cancel')}
        </Button>
        {isAllHere ? <WayOn kind={kind} /> : <AddButton kind={kind} restore={restore} />}
      </div>
    </section>
  );
}
