import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ScreenProps } from '../match/screen.ts';
import { BehindGate } from '../profiles/BehindGate.tsx';
import { useStored } from '../storage/useStored.ts';
import { Page } from '../ui/Page.tsx';
import { Toaster } from '../ui/Toast.tsx';
import { editedIn, PREVIEW, show, useView } from './address.ts';
import { listDecks } from './decks.ts';
import { Editor } from './editor/Editor.tsx';
import { useImporter } from './import/importer.ts';
import { Preview } from './import/Preview.tsx';
import { Shelf } from './shelf/Shelf.tsx';
import { t } from './text.ts';
import { useDropAndPaste } from './import/useDropAndPaste.ts';
import './decks.css';
import './question-view.css';
import './editor/editor.css';
import './import/import.css';

export function Screen(props: ScreenProps): VNode {
  return (
    <BehindGate title={t('title')} player={props.player} keepsOut="under-fives">
      <DecksPage {...props} />
    </BehindGate>
  );
}

function DecksPage({ player, cards }: ScreenProps): VNode {
  const decks = useStored(['decks'], listDecks, []);
  const view = useView();
  const current = useImporter(({ context }) => context.current);
  const previewed = view === PREVIEW ? current : undefined;
  const editedId = editedIn(view);
  const isOnShelf = !previewed && !editedId;
  const isHeldOver = useDropAndPaste(isOnShelf);

  useLayoutEffect(() => {
    // The address may have moved on to the editor, a moment ahead of `view`.
    if (isOnShelf && view && location.hash.endsWith(view)) show();
  }, [isOnShelf, view]);

  return (
    <Page title={t('title')} accent="sky" wide={isOnShelf}>
      {previewed && <Toaster lasting />}
      {decks && previewed && <Preview key={previewed.id} file={previewed} decks={decks} />}
      {decks && editedId && <Editor key={editedId} id={editedId} decks={decks} />}
      {decks && isOnShelf && <Shelf player={player} cards={cards} decks={decks} />}
      {isHeldOver && <p class="decks-landing">{t('import.dropNow')}</p>}
    </Page>
  );
}
