import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Deck } from '../../machines/shared/deck.ts';
import { Gate } from '../profiles/Gate.tsx';
import { newId } from '../storage/schema.ts';
import { Button } from '../ui/Button.tsx';
import { binIcon, downloadIcon, pencilIcon, playIcon } from '../ui/icons.ts';
import { toast } from '../ui/Toast.tsx';
import { loadDeck, type DeckListing } from './decks.ts';
import { entryOf } from './entries.ts';
import { exportDeck } from './export.ts';
import { copyIcon } from './icons.ts';
import { freeName } from './names.ts';
import { ConfirmLoss } from './parts.tsx';
import { deleteDeck } from './store.ts';
import { text } from './text.ts';
import { dropUnsaved, openEditor } from './unsaved.ts';

interface DeckRowProps {
  listing: DeckListing;
  decks: DeckListing[];
  onPlay: () => void;
}

export function DeckRow({ listing: { id, category, size, isBuiltIn }, decks, onPlay }: DeckRowProps): VNode {
  const [deleting, setDeleting] = useState<'gate' | 'confirm'>();
  const [problem, setProblem] = useState<string>();

  const withDeck = (use: (deck: Deck) => unknown) => async (): Promise<void> => {
    const deck = await loadDeck(id).catch(() => undefined);
    setProblem(deck ? undefined : text.notOpened(category));
    if (deck) await use(deck);
  };
  const edit = withDeck(({ questions }) => openEditor({ id, category, entries: questions.map(entryOf) }));
  const copy = withDeck(({ questions }) =>
    openEditor({ id: newId(), category: freeName(category, decks), entries: questions.map(entryOf) }),
  );

  async function remove(): Promise<void> {
    setDeleting(undefined);
    try {
      await deleteDeck(id);
      await dropUnsaved(id);
      toast(text.deleted(category));
    } catch {
      setProblem(text.notDeleted);
    }
  }

  const action = (word: string, icon: string, onClick: () => void): VNode => (
    <Button kind="side" icon={icon} label={text.about(word, category)} onClick={onClick}>
      {word}
    </Button>
  );

  return (
    <li>
      <div class="decks-row">
        <p>
          <b dir="auto">{category}</b> <small>{text.questions(size)}</small>
        </p>
        <div class={isBuiltIn ? 'decks-actions' : 'decks-actions decks-own'}>
          {action(text.play, playIcon, onPlay)}
          {isBuiltIn ? (
            action(text.copy, copyIcon, copy)
          ) : (
            <>
              {action(text.edit, pencilIcon, edit)}
              {action(text.export, downloadIcon, withDeck(exportDeck))}
              {action(text.delete, binIcon, () => setDeleting('gate'))}
            </>
          )}
        </div>
      </div>
      {problem && <p role="alert">{problem}</p>}
      {deleting === 'gate' && (
        <Gate onPass={() => setDeleting('confirm')} onClose={() => setDeleting(undefined)} />
      )}
      {deleting === 'confirm' && (
        <ConfirmLoss
          title={text.deleteTitle(category)}
          effect={text.deleteEffect}
          yes={text.deleteConfirm}
          no={text.keep}
          onYes={() => void remove()}
          onNo={() => setDeleting(undefined)}
        />
      )}
    </li>
  );
}
