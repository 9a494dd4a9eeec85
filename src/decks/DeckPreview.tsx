import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Gate } from '../profiles/Gate.tsx';
import { Button } from '../ui/Button.tsx';
import { downloadIcon, pencilIcon, plusIcon } from '../ui/icons.ts';
import { Card } from '../ui/Page.tsx';
import { toast } from '../ui/Toast.tsx';
import type { DeckListing } from './decks.ts';
import { exportDeck } from './export.ts';
import { finishImport, waiting, type Import } from './imports.ts';
import { mendImport } from './mend.ts';
import { deckCalled, freeName, nameProblem } from './names.ts';
import { Paged } from './Paged.tsx';
import { Dock, NameField, Opening } from './parts.tsx';
import { QuestionView } from './QuestionView.tsx';
import { Refusals } from './Refusals.tsx';
import { SkippedList } from './SkippedList.tsx';
import { saveDeck } from './store.ts';
import { text } from './text.ts';
import { findTwin } from './twin.ts';

interface DeckPreviewProps {
  item: Import<'deck'>;
  decks: DeckListing[];
  origin: VNode;
  cancel: VNode;
  children: ComponentChildren;
}

/** Everything that a file gave, shown before any of it is stored. */
export function DeckPreview({ item, decks, origin, cancel, children }: DeckPreviewProps): VNode | null {
  const { deck, format, skipped, warnings } = item.reading;
  const others = decks.filter(({ id }) => id !== item.id);
  const [name, setName] = useState(() => freeName(deck.category, others));
  const [search, setSearch] = useState<{ twin?: DeckListing }>();
  const [problem, setProblem] = useState<string>();
  const [isAtGate, setAtGate] = useState(false);
  const namesake = deckCalled(
    deck.category,
    others.filter(({ isBuiltIn }) => !isBuiltIn),
  );
  const named = { ...deck, category: name.trim() };

  useLayoutEffect(() => void findTwin(deck, others).then((twin) => setSearch({ twin })), [deck]);
  if (!search) return null;

  async function store(id: string, category: string): Promise<void> {
    setAtGate(false);
    if (!(await saveDeck(id, { ...deck, category }))) return setProblem(text.notStored);
    finishImport(item);
    if (waiting.get().length > 0) toast(text.added(category));
  }

  function add(): void {
    const fault = nameProblem(name, others);
    setProblem(fault);
    if (!fault) void store(item.id, named.category);
  }

  return (
    <>
      <Opening title={text.preview}>
        {origin}
        <NameField name={name} onChange={(typed) => (setName(typed), setProblem(undefined))} />
        <p>{text.found(deck.questions.length, skipped.length, format)}</p>
        {search.twin && <Note>{text.twin(search.twin.category)}</Note>}
        {namesake && (
          <div class="decks-row">
            {search.twin?.id !== namesake.id && <p>{text.namesake(namesake.category)}</p>}
            <Button onClick={() => setAtGate(true)}>{text.replace}</Button>
          </div>
        )}
        {warnings.map((warning) => (
          <Note>{warning}</Note>
        ))}
        {children}
      </Opening>
      {skipped.length > 0 && (
        <Card title={text.skipped(skipped.length)}>
          <SkippedList skipped={skipped} />
        </Card>
      )}
      <Card title={text.answers}>
        <Paged what={text.questionPages} items={deck.questions}>
          {(question, at) => (
            <li>
              <QuestionView item={question} number={at + 1} />
            </li>
          )}
        </Paged>
      </Card>
      <Refusals />
      <Dock problem={problem && <p role="alert">{problem}</p>}>
        {cancel}
        {problem === text.notStored ? (
          <Button kind="side" icon={downloadIcon} onClick={() => exportDeck(named)}>
            {text.export}
          </Button>
        ) : (
          <Button kind="side" icon={pencilIcon} onClick={() => void mendImport(item, named, skipped)}>
            {skipped.length > 0 ? text.mend : text.edit}
          </Button>
        )}
        <Button kind="primary" icon={plusIcon} onClick={add}>
          {search.twin ? text.addAgain : text.addDeck}
        </Button>
      </Dock>
      {isAtGate && namesake && (
        <Gate onPass={() => void store(namesake.id, namesake.category)} onClose={() => setAtGate(false)} />
      )}
    </>
  );
}

function Note({ children }: { children: string }): VNode {
  return (
    <p class="decks-note decks-tinted" data-accent="gold">
      {children}
    </p>
  );
}
