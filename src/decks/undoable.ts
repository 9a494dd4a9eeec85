import type { Deck } from '../../machines/shared/deck.ts';
import { isolated } from '../i18n/isolate.ts';
import { read, write } from '../storage/database.ts';
import { forgetDeleted } from '../storage/deletions.ts';
import { imagesNamedIn, sweepImages } from '../storage/images.ts';
import { listRows } from '../storage/tables.ts';
import { beginDraft, dropDraft, forkDraft, imagesOf, nameOfDraft, readDraft, type Draft } from './drafts.ts';
import type { Entry } from './entries.ts';
import { keepImages, withImages } from './images/stored-images.ts';
import { freeName } from './names.ts';
import { openedOf } from './opened.ts';
import { deleteDeck, saveDeck } from './store.ts';
import { t } from './text.ts';
import { offerUndo } from './undo.ts';

// Whatever takes away a deck or a draft holds on to it, with its images, and offers to put it back.

type HeldDraft = Draft & Pick<Deck, 'images'>;

async function holdDeck(id: string): Promise<Deck | undefined> {
  const deck = await read((tables) => tables.get('decks', id));
  return deck && withImages(deck);
}

/** A draft that nobody has typed in holds nothing to lose. */
async function holdDraft(id: string): Promise<HeldDraft | undefined> {
  const draft = await read((tables) => readDraft(tables, id));
  return draft?.typing && { ...draft, images: await imagesOf(draft) };
}

async function putDraftBack(draft: HeldDraft): Promise<boolean> {
  await keepImages(draft.images);
  const hasNewerTyping = await holdDraft(draft.opened.id);
  await (hasNewerTyping ? forkDraft(draft) : beginDraft(draft.opened, draft.typing));
  return true;
}

/** Another deck may have taken its name meanwhile. */
async function putDeckBack(id: string, deck: Deck): Promise<boolean> {
  const others = (await read((tables) => listRows(tables, 'decks'))).filter((other) => other.id !== id);
  const isBack = await saveWithUndo(id, { ...deck, category: freeName(deck.category, others) });
  if (isBack) await write(async (tables) => forgetDeleted(tables, [id]));
  return isBack;
}

/** Stores a deck in the place of any that has its id. False if storage refused it. */
export async function saveWithUndo(id: string, deck: Deck): Promise<boolean> {
  const old = await holdDeck(id);
  const isStored = await saveDeck(id, deck);
  if (isStored && old) {
    const message = t('undo.replaced', { name: isolated(old.category), count: old.questions.length });
    offerUndo({ message, putBack: () => putDeckBack(id, old) });
  }
  return isStored;
}

/** It rejects if storage is not working. */
export async function deleteWithUndo(id: string): Promise<void> {
  const [deck, draft] = await Promise.all([holdDeck(id), holdDraft(id)]);
  await deleteDeck(id);
  if (!deck) return;
  offerUndo({
    message: t('undo.deleted', { name: isolated(deck.category) }),
    putBack: async () => (await putDeckBack(id, deck)) && (!draft || putDraftBack(draft)),
  });
}

export async function discardWithUndo(id: string): Promise<void> {
  const draft = await holdDraft(id);
  await dropDraft(id);
  if (!draft) return;
  if (imagesNamedIn([draft]).size > 0) await write(sweepImages);
  const message = t('undo.discarded', { name: isolated(nameOfDraft(draft)) });
  offerUndo({ message, putBack: () => putDraftBack(draft) });
}

/** The unfinished questions that a deck was saved without. They come back in a draft of the deck as it then stands. */
export function offerLeftOut(id: string, saved: Deck, leftOut: Entry[], images: Deck['images']): void {
  offerUndo({
    message: t('undo.leftOut', { name: isolated(saved.category), count: leftOut.length }),
    async putBack() {
      const opened = openedOf(id, (await holdDeck(id)) ?? saved);
      const entries = Object.fromEntries(leftOut.map((entry, at) => [opened.entries.length + at, entry]));
      return putDraftBack({ opened, typing: { entries }, at: 0, images: { ...saved.images, ...images } });
    },
  });
}
