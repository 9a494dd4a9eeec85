import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_QUESTIONS, type Deck } from '../../machines/shared/deck.ts';
import { Button } from '../ui/Button.tsx';
import { againIcon, binIcon, checkIcon, downloadIcon, plusIcon } from '../ui/icons.ts';
import { Card } from '../ui/Page.tsx';
import { nativeText } from '../quiz-files/native-text.ts';
import type { DeckListing } from './decks.ts';
import { BLANK_ENTRY, entryProblem, isBlank, questionOf, type Entry } from './entries.ts';
import { EntryRow } from './EntryRow.tsx';
import { exportDeck } from './export.ts';
import { nameProblem } from './names.ts';
import { Paged } from './Paged.tsx';
import { ConfirmLoss, Dock, NameField, Opening } from './parts.tsx';
import { saveDeck } from './store.ts';
import { text } from './text.ts';
import { dropUnsaved, readUnsaved, type Opened } from './unsaved.ts';
import { useTyping, type Placed } from './useTyping.ts';
import { show } from './view.ts';

/** A deck this short needs no search. */
const FIND_FROM = 10;

export function Editor({ id, decks }: { id: string; decks: DeckListing[] }): VNode | undefined {
  const [opened, setOpened] = useState<Opened>();
  useLayoutEffect(() => void readUnsaved(id).then((found) => (found ? setOpened(found) : show())), [id]);
  return opened && <OpenEditor opened={opened} others={decks.filter((deck) => deck.id !== id)} />;
}

const mentions = ({ question, options }: Entry, words: string): boolean =>
  [question, ...options].some((part) => part.toLowerCase().includes(words));

function OpenEditor({ opened, others }: { opened: Opened; others: DeckListing[] }): VNode {
  const { category, placed, end, isKept, rename, put } = useTyping(opened);
  const [open, setOpen] = useState(() => placed.find(({ entry }) => entry.right === null)?.position);
  const [summons, setSummons] = useState<{ position: number; index: number }>();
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
    setSummons({ position, index: number - 1 });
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
    if (questions.length > MAX_QUESTIONS) return setProblem({ message: nativeText.tooManyQuestions });
    if (!first) return questions.length > 0 ? goOn() : setProblem({ message: text.noQuestions });
    turnTo(first);
    setProblem({
      message: text.unready(first.number, entryProblem(first.entry) ?? '', unready.size - 1),
      way:
        questions.length > 0 ? <Button onClick={goOn}>{text.goOnWithout(unready.size)}</Button> : undefined,
    });
  }

  async function close(): Promise<void> {
    await dropUnsaved(opened.id);
    show();
  }

  async function save(deck: Deck): Promise<void> {
    if (await saveDeck(opened.id, deck)) await close();
    else setProblem({ message: text.notStored });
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
        <p role="status">{text.removed}</p>
        <Button icon={againIcon} onClick={() => putBack(removed)}>
          {text.undo}
        </Button>
      </div>
    )
  );

  return (
    <>
      <Opening title={text.editor}>
        <NameField name={category} onChange={rename} />
        {isKept ? <small>{text.keptAsTyped}</small> : <p role="alert">{text.notKept}</p>}
      </Opening>
      <Card title={text.questions(placed.length)}>
        {(sought || placed.length >= FIND_FROM) && (
          <label class="field">
            {text.find}
            <input
              type="text"
              dir="auto"
              value={sought}
              onInput={({ currentTarget }) => {
                setSought(currentTarget.value);
                setOpen(undefined);
                setSummons({ position: -1, index: 0 });
              }}
            />
          </label>
        )}
        {words && shown.length === 0 && <p role="status">{text.noneFound}</p>}
        <Paged what={text.questionPages} items={shown} turnTo={summons}>
          {(item, index) => (
            <EntryRow
              key={item.position}
              {...item}
              isOpen={item.position === open}
              summons={item.position === summons?.position ? summons : undefined}
              onToggle={() => {
                setOpen(item.position === open ? undefined : item.position);
                setSummons({ position: item.position, index });
              }}
              onChange={(entry) => {
                put(item.position, entry);
                setRemoved(undefined);
              }}
              onRemove={() => {
                put(item.position, null);
                setRemoved(item);
                const neighbour = shown[index + 1] ?? shown[index - 1];
                setSummons({ position: neighbour?.position ?? -1, index });
              }}
            />
          )}
        </Paged>
        <Button icon={plusIcon} onClick={addQuestion}>
          {text.addQuestion}
        </Button>
      </Card>
      <Dock problem={notice}>
        <Button kind="side" icon={binIcon} onClick={() => setDiscarding(true)}>
          {text.discard}
        </Button>
        <Button kind="side" icon={downloadIcon} onClick={() => finish(exportDeck, nameProblem(category, []))}>
          {text.export}
        </Button>
        <Button kind="primary" icon={checkIcon} onClick={() => finish(save, nameProblem(category, others))}>
          {text.save}
        </Button>
      </Dock>
      {isDiscarding && (
        <ConfirmLoss
          title={text.discardTitle}
          effect={text.discardEffect}
          yes={text.discardConfirm}
          no={text.keepEditing}
          onYes={() => void close()}
          onNo={() => setDiscarding(false)}
        />
      )}
    </>
  );
}
