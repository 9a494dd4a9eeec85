import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_QUESTIONS, type Deck } from '../../../machines/shared/deck.ts';
import { sentences } from '../../i18n/format.ts';
import { t as nativeText } from '../../quiz-files/native-text.ts';
import { read } from '../../storage/database.ts';
import { Button } from '../../ui/Button.tsx';
import { againIcon, binIcon, checkIcon, downloadIcon, plusIcon } from '../../ui/icons.ts';
import { Card } from '../../ui/Page.tsx';
import { show } from '../address.ts';
import { ConfirmLoss } from '../ConfirmLoss.tsx';
import type { DeckListing } from '../decks.ts';
import { Dock } from '../Dock.tsx';
import { BLANK_ENTRY, entryProblem, isBlank, questionOf, type Entry } from '../entries.ts';
import { EntryRow } from './EntryRow.tsx';
import { exportDeck } from '../export.ts';
import { NameField } from '../NameField.tsx';
import { nameProblem } from '../names.ts';
import { OpeningCard } from '../OpeningCard.tsx';
import { Paged } from '../Paged.tsx';
import { saveDraft } from './save-draft.ts';
import { t } from '../text.ts';
import { dropDraft, readDraft, type Draft } from '../unsaved.ts';
import { useTyping, type Placed } from './useTyping.ts';

/** A deck this short needs no search. */
const FIND_FROM = 10;

export function Editor({ id, decks }: { id: string; decks: DeckListing[] }): VNode | undefined {
  const [draft, setDraft] = useState<Draft>();
  useLayoutEffect(() => {
    void read((tables) => readDraft(tables, id)).then((found) => (found ? setDraft(found) : show()));
  }, [id]);
  return draft && <OpenEditor draft={draft} others={decks.filter((deck) => deck.id !== id)} />;
}

const mentions = ({ question, options }: Entry, words: string): boolean =>
  [question, ...options].some((part) => part.toLowerCase().includes(words));

function OpenEditor({ draft, others }: { draft: Draft; others: DeckListing[] }): VNode {
  const { opened, category, placed, end, isKept, rename, put } = useTyping(draft);
  const isSaving = useRef(false);
  const [open, setOpen] = useState(() => placed.find(({ entry }) => entry.right === null)?.position);
  const [focusRequest, setFocusRequest] = useState<{ position: number; index: number }>();
  const [sought, setSought] = useState('');
  const [removed, setRemoved] = useState<Placed>();
  const [problem, setProblem] = useState<{ message: string; way?: VNode }>();
  const [isDiscarding, setDiscarding] = useState(false);

  const words = sought.trim().toLowerCase();
  const shown = words
    ? placed.filter(({ position, entry }) => position === open || mentions(entry, words))
    : placed;

  // A complaint, and its offer to go on, are about the deck as it stood.
  useLayoutEffect(() => setProblem(undefined), [placed]);

  function turnTo({ position, number }: Omit<Placed, 'entry'>): void {
    setSought('');
    setOpen(position);
    setFocusRequest({ position, index: number - 1 });
  }

  /** Hands the deck on if it can be played, and otherwise says what stands in the way. */
  function finish(use: (deck: Deck) => unknown, nameFault: string | undefined): void {
    if (nameFault) {
      scrollTo(0, 0);
      return setProblem({ message: nameFault });
    }
    const written = placed.filter(({ entry }) => !isBlank(entry));
    const unready = new Set(written.filter(({ entry }) => entryProblem(entry)));
    const questions = written.filter((each) => !unready.has(each)).map(({ entry }) => questionOf(entry));
    const goOn = (): void => {
      setProblem(undefined);
      use({ version: 1, category: category.trim(), questions });
    };
    const [first] = unready;
    if (questions.length > MAX_QUESTIONS)
      return setProblem({ message: nativeText('tooManyQuestions', { most: MAX_QUESTIONS }) });
    if (!first) return questions.length > 0 ? goOn() : setProblem({ message: t('editor.noQuestions') });
    turnTo(first);
    setProblem({
      message: sentences(
        t('editor.unready', { number: first.number, problem: entryProblem(first.entry) ?? '' }),
        unready.size > 1 && t('editor.othersUnready', { count: unready.size - 1 }),
      ),
      way:
        questions.length > 0 ? (
          <Button onClick={goOn}>{t('editor.goOnWithout', { count: unready.size })}</Button>
        ) : undefined,
    });
  }

  async function close(): Promise<void> {
    await dropDraft(opened.id);
    show();
  }

  async function save(deck: Deck): Promise<void> {
    // A second save would find the deck changed by the first.
    if (isSaving.current) return;
    isSaving.current = true;
    if (await saveDraft(opened, deck)) return close();
    isSaving.current = false;
    setProblem({ message: t('notStored') });
  }

  function addQuestion(): void {
    put(end, BLANK_ENTRY);
    turnTo({ position: end, number: placed.length + 1 });
  }

  function putBack(item: Placed): void {
    put(item.position, item.entry);
    setRemoved(undefined);
    turnTo(item);
  }

  const notice = problem ? (
    <div class="decks-row">
      <p role="alert">{problem.message}</p>
      {problem.way}
    </div>
  ) : (
    removed && (
      <div class="decks-row">
        <p role="status">{t('editor.removed')}</p>
        <Button icon={againIcon} onClick={() => putBack(removed)}>
          {t('editor.undo')}
        </Button>
      </div>
    )
  );

  return (
    <>
      <OpeningCard title={t('editor.title')}>
        <NameField name={category} onChange={rename} />
        {isKept ? <small>{t('editor.keptAsTyped')}</small> : <p role="alert">{t('editor.notKept')}</p>}
      </OpeningCard>
      <Card title={t('questions', { count: placed.length })}>
        {(sought || placed.length >= FIND_FROM) && (
          <label class="field">
            {t('editor.find')}
            <input
              type="text"
              dir="auto"
              value={sought}
              onInput={({ currentTarget }) => {
                setSought(currentTarget.value);
                setOpen(undefined);
                setFocusRequest({ position: -1, index: 0 });
              }}
            />
          </label>
        )}
        {words && shown.length === 0 && <p role="status">{t('editor.noneFound')}</p>}
        <Paged what="questions" items={shown} turnTo={focusRequest}>
          {(item, index) => (
            <EntryRow
              key={item.position}
              {...item}
              isOpen={item.position === open}
              focusRequest={item.position === focusRequest?.position ? focusRequest : undefined}
              onToggle={() => {
                setOpen(item.position === open ? undefined : item.position);
                setFocusRequest({ position: item.position, index });
              }}
              onChange={(entry) => {
                put(item.position, entry);
                setRemoved(undefined);
              }}
              onRemove={() => {
                put(item.position, null);
                setRemoved(item);
                const neighbour = shown[index + 1] ?? shown[index - 1];
                setFocusRequest({ position: neighbour?.position ?? -1, index });
              }}
            />
          )}
        </Paged>
        <Button icon={plusIcon} onClick={addQuestion}>
          {t('editor.addQuestion')}
        </Button>
      </Card>
      <Dock notice={notice}>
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
          onYes={() => void close()}
          onNo={() => setDiscarding(false)}
        />
      )}
    </>
  );
}
