import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_QUESTIONS, type Deck } from '../../../machines/shared/deck.ts';
import { at } from '../../../machines/shared/list.ts';
import { sentences } from '../../i18n/format.ts';
import { imagesProblem } from '../../quiz-files/images.ts';
import { t as nativeText } from '../../quiz-files/native-text.ts';
import { read } from '../../storage/database.ts';
import { Button } from '../../ui/Button.tsx';
import { binIcon } from '../../ui/grown-up-icons.ts';
import { againIcon, checkIcon, downloadIcon } from '../../ui/icons.ts';
import { show } from '../address.ts';
import { ConfirmLoss } from '../ConfirmLoss.tsx';
import type { DeckListing } from '../decks.ts';
import { Dock } from '../Dock.tsx';
import type { Entry } from '../entries.ts';
import { exportDeck } from '../export.ts';
import { NameField } from '../Fields.tsx';
import { withImages } from '../images/stored-images.ts';
import { nameProblem } from '../names.ts';
import { FirstCard } from '../FirstCard.tsx';
import { discardWithUndo } from '../undoable.ts';
import { t } from '../text.ts';
import { dropDraft, readDraft, type Draft, type Removal } from '../drafts.ts';
import { EntryList, type Jump } from './EntryList.tsx';
import { checkEntries, finishedDeck } from './finish.ts';
import { LanguageField } from './LanguageField.tsx';
import { saveDraft } from './save-draft.ts';
import { useEditing } from './useEditing.ts';

export function Editor({ id, decks }: { id: string; decks: DeckListing[] }): VNode | undefined {
  const [draft, setDraft] = useState<Draft>();
  useLayoutEffect(() => {
    void read((tables) => readDraft(tables, id)).then((found) => (found ? setDraft(found) : show()));
  }, [id]);
  return draft && <OpenEditor draft={draft} others={decks.filter((deck) => deck.id !== id)} />;
}

function OpenEditor({ draft, others }: { draft: Draft; others: DeckListing[] }): VNode {
  const editing = useEditing(draft);
  const { opened, category, language, placed, lastRemoval, hasJustRemoved } = editing;
  const isSaving = useRef(false);
  const [jump, setJump] = useState<Jump>();
  const [problem, setProblem] = useState<{ message: string; way?: VNode }>();
  const [isDiscarding, setDiscarding] = useState(false);

  // A complaint, and its offer to go on, are about the deck as it stood.
  useLayoutEffect(() => setProblem(undefined), [placed]);

  /** Hands the deck on if it can be played, and otherwise says what stands in the way. */
  function finish(use: (deck: Deck, leftOut: Entry[]) => unknown, nameFault: string | undefined): void {
    if (nameFault) {
      scrollTo(0, 0);
      return setProblem({ message: nameFault });
    }
    const { questions, unready } = checkEntries(placed.map(({ entry }) => entry));
    async function goOn(): Promise<void> {
      const deck = await withImages(finishedDeck(opened, { category: category.trim(), language, questions }));
      const message = imagesProblem(deck);
      setProblem(message ? { message } : undefined);
      if (!message)
        use(
          deck,
          unready.map(({ index }) => at(placed, index).entry),
        );
    }
    const [first] = unready;
    if (questions.length > MAX_QUESTIONS)
      return setProblem({ message: nativeText('tooManyQuestions', { most: MAX_QUESTIONS }) });
    if (!first) return questions.length > 0 ? void goOn() : setProblem({ message: t('editor.noQuestions') });
    setJump({ position: at(placed, first.index).position });
    setProblem({
      message: sentences(
        t('editor.unready', { number: first.index + 1, problem: first.problem }),
        unready.length > 1 && t('editor.othersUnready', { count: unready.length - 1 }),
      ),
      way:
        questions.length > 0 ? (
          <Button onClick={() => void goOn()}>{t('editor.goOnWithout', { count: unready.length })}</Button>
        ) : undefined,
    });
  }

  async function save(deck: Deck, leftOut: Entry[]): Promise<void> {
    // A second save would find the deck changed by the first.
    if (isSaving.current) return;
    isSaving.current = true;
    if (await saveDraft(opened, deck, leftOut)) return dropDraft(opened.id).then(() => show());
    isSaving.current = false;
    setProblem({ message: t('notStored') });
  }

  function putBack(removal: Removal): void {
    editing.putBack(removal);
    setJump({ position: removal.position });
  }

  // The offer starts in the dock, and moves below the questions once the dock's room is wanted for typing.
  const undo = lastRemoval && (
    <div class="decks-row">
      <p role="status">{t(`editor.removed.${lastRemoval.what}`)}</p>
      <Button icon={againIcon} onClick={() => putBack(lastRemoval)}>
        {t('undo.putBack')}
      </Button>
    </div>
  );
  const isUndoDocked = hasJustRemoved && !problem;
  const complaint = problem && (
    <div class="decks-row">
      <p role="alert">{problem.message}</p>
      {problem.way}
    </div>
  );

  return (
    <>
      <FirstCard title={t('editor.title')}>
        <NameField name={category} onChange={editing.rename} />
        {editing.isKept ? (
          <small>{t('editor.keptAsTyped')}</small>
        ) : (
          <p role="alert">{t('editor.notKept')}</p>
        )}
      </FirstCard>
      <EntryList editing={editing} jump={jump} onJump={setJump}>
        {!isUndoDocked && undo}
      </EntryList>
      <LanguageField language={language} onChange={editing.setLanguage} />
      <Dock notice={isUndoDocked ? undo : complaint}>
        <Button kind="side" icon={binIcon} onClick={() => setDiscarding(true)}>
          {t('editor.discard')}
        </Button>
        <Button kind="side" icon={downloadIcon} onClick={() => finish(exportDeck, nameProblem(category, []))}>
          {t('export')}
        </Button>
        <Button kind="primary" icon={checkIcon} onClick={() => finish(save, nameProblem(category, others))}>
          {t('editor.save')}
        </Button>
      </Dock>
      {isDiscarding && (
        <ConfirmLoss
          title={t('editor.discardTitle')}
          effect={t('editor.discardEffect')}
          yes={t('editor.discardConfirm')}
          no={t('editor.keepEditing')}
          onYes={() => void discardWithUndo(opened.id).then(() => show())}
          onNo={() => setDiscarding(false)}
        />
      )}
    </>
  );
}
