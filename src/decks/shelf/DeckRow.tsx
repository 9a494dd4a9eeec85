import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Deck } from '../../../machines/shared/deck.ts';
import { isolated, isolatedWhole } from '../../i18n/isolate.ts';
import { Gate } from '../../profiles/Gate.tsx';
import { newId } from '../../storage/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { binIcon, pencilIcon, shareIcon } from '../../ui/grown-up-icons.ts';
import { downloadIcon, playIcon } from '../../ui/icons.ts';
import { lazy } from '../../ui/lazy.tsx';
import { ConfirmLoss } from '../ConfirmLoss.tsx';
import { loadDeck, type DeckListing } from '../decks.ts';
import { exportDeck } from '../export.ts';
import { copyIcon } from '../icons.ts';
import { keepImages } from '../images/stored-images.ts';
import { freeName } from '../names.ts';
import { openEditor } from '../open-editor.ts';
import { openedOf } from '../opened.ts';
import { deleteWithUndo } from '../undoable.ts';
import { t } from '../text.ts';

const SendDeck = lazy(async () => (await import('./SendDeck.tsx')).SendDeck);

interface DeckRowProps {
  listing: DeckListing;
  decks: DeckListing[];
  /** Absent if no game plays decks. */
  onPlay?: () => void;
}

export function DeckRow({ listing: { id, category, size, isBuiltIn }, decks, onPlay }: DeckRowProps): VNode {
  const [deleting, setDeleting] = useState<'gate' | 'confirm'>();
  const [isSending, setIsSending] = useState(false);
  const [problem, setProblem] = useState<string>();

  const withDeck = (use: (deck: Deck) => unknown) => async (): Promise<void> => {
    const deck = await loadDeck(id).catch(() => undefined);
    setProblem(deck ? undefined : t('shelf.notOpened', { name: isolated(category) }));
    if (deck) await use(deck);
  };
  const edit = withDeck((deck) => openEditor(openedOf(id, deck)));
  const copy = withDeck(async (deck) => {
    // A built-in deck brings its own images.
    await keepImages(deck.images);
    await openEditor(openedOf(newId(), { ...deck, category: freeName(category, decks) }));
  });

  async function remove(): Promise<void> {
    setDeleting(undefined);
    try {
      await deleteWithUndo(id);
    } catch {
      setProblem(t('shelf.notDeleted'));
    }
  }

  const name = isolatedWhole(category);
  const action = (word: string, label: string, icon: string, onClick: () => void): VNode => (
    <Button kind="side" icon={icon} label={label} onClick={onClick}>
      {word}
    </Button>
  );

  return (
    <li>
      <div class="decks-row">
        <p>
          <b dir="auto">{category}</b> <small>{t('questions', { count: size })}</small>
        </p>
        <div class={isBuiltIn ? 'decks-actions' : 'decks-actions decks-own'}>
          {onPlay && action(t('shelf.play'), t('shelf.playNamed', { name }), playIcon, onPlay)}
          {isBuiltIn ? (
            action(t('shelf.copy'), t('shelf.copyNamed', { name }), copyIcon, copy)
          ) : (
            <>
              {action(t('edit'), t('shelf.editNamed', { name }), pencilIcon, edit)}
              {action(t('shelf.send'), t('shelf.sendNamed', { name }), shareIcon, () => setIsSending(true))}
              {action(t('export'), t('shelf.exportNamed', { name }), downloadIcon, withDeck(exportDeck))}
              {action(t('shelf.delete'), t('shelf.deleteNamed', { name }), binIcon, () =>
                setDeleting('gate'),
              )}
            </>
          )}
        </div>
      </div>
      {problem && <p role="alert">{problem}</p>}
      {isSending && (
        <Dialog
          title={t('shelf.sendNamed', { name: isolated(category) })}
          onClose={() => setIsSending(false)}
        >
          <SendDeck id={id} category={category} />
        </Dialog>
      )}
      {deleting === 'gate' && (
        <Gate onPass={() => setDeleting('confirm')} onClose={() => setDeleting(undefined)} />
      )}
      {deleting === 'confirm' && (
        <ConfirmLoss
          title={t('shelf.deleteTitle', { name: isolated(category) })}
          effect={t('shelf.deleteEffect')}
          yes={t('shelf.deleteConfirm')}
          no={t('shelf.keep')}
          onYes={() => void remove()}
          onNo={() => setDeleting(undefined)}
        />
      )}
    </li>
  );
}
