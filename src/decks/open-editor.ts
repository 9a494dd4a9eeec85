import { editorOf, show } from './address.ts';
import { beginDraft, type Opened, type Typing } from './unsaved.ts';

/** Opens the editor, on the unsaved work for this deck if there is any. */
export async function openEditor(opened: Opened, typing?: Typing): Promise<void> {
  await beginDraft(opened, typing);
  show(editorOf(opened.id));
}
