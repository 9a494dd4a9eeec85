import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useObservable } from '../lib/observable.ts';
import { useStored } from '../storage/useStored.ts';
import { Page } from '../ui/Page.tsx';
import type { ScreenProps } from '../match/screen.ts';
import { listDecks } from './decks.ts';
import { Editor } from './Editor.tsx';
import { waiting } from './imports.ts';
import { Preview } from './Preview.tsx';
import { Shelf } from './Shelf.tsx';
import { text } from './text.ts';
import { useDropAndPaste } from './useDropAndPaste.ts';
import { editedIn, PREVIEW, show, useView } from './view.ts';
import './decks.css';

export function Screen({ player }: ScreenProps): VNode {
  const decks = useStored(['decks'], listDecks, []);
  const view = useView();
  const files = useObservable(waiting);
  const previewed = view === PREVIEW ? files[0] : undefined;
  const editedId = editedIn(view);
  const isOnShelf = !previewed && !editedId;
  const isHeldOver = useDropAndPaste(isOnShelf);

  useLayoutEffect(() => {
    // The address may have moved on to the editor, a moment ahead of `view`.
    if (isOnShelf && view && location.hash.endsWith(view)) show();
  }, [isOnShelf, view]);

  return (
    <Page title={text.title} accent="sky" wide={isOnShelf}>
      {decks && previewed && (
        <Preview key={previewed.id} item={previewed} left={files.length - 1} decks={decks} />
      )}
      {decks && editedId && <Editor key={editedId} id={editedId} decks={decks} />}
      {decks && isOnShelf && <Shelf player={player} decks={decks} />}
      {isHeldOver && <p class="decks-landing">{text.dropNow}</p>}
    </Page>
  );
}
