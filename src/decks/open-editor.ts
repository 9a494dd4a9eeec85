import { read } from '../storage/database.ts';
import { editorOf, show } from './address.ts';
import { isStoredAs } from './opened.ts';
import { beginDraft, dropDraft, forkDraft, readDraft, type Opened, type Typing } from './drafts.ts';

/** Typing in a deck that has since been replaced, restored or saved in another tab goes on apart from it. */
async function forkOutdatedDraft(id: string): Promise<void> {
  const [draft, stored] = await read((tables) =>
    Promise.all([readDraft(tables, id), tables.get('decks', id)]),
  );
  if (!draft?.typing || !stored || isStoredAs(stored, draft.opened)) return;
  await forkDraft(draft);
  await dropDraft(id);
}

/** Opens the editor, on the unsaved work for the deck as it now stands if there is any. */
export async function openEditor(opened: Opened, typing?: Typing): Promise<void> {
  await forkOutdatedDraft(opened.id);
  await beginDraft(opened, typing);
  show(editorOf(opened.id));
}
