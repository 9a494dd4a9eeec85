import type { Deck } from '../../machines/shared/deck.ts';
import { identified } from '../../machines/shared/question-ids.ts';
import type { StoredDeck } from '../storage/schema.ts';
import { entryOf, questionOf } from './entries.ts';
import { questionKey } from './question-key.ts';
import type { Opened } from './drafts.ts';

/** Each question is given its id now, so that it keeps its history however it is reworded. */
export function openedOf(id: string, { version, category, language, questions }: Deck): Opened {
  return { id, version, category, language, entries: identified(questions).map(entryOf) };
}

/** Equal for decks with the same language, and the same questions and options in the same order. */
export function contentOf({ language = '', entries }: Opened): string {
  const questions = entries.map(questionOf).map((question) => [questionKey(question), question.options]);
  return JSON.stringify([language, questions]);
}

/** Whether the stored deck is as the editor has it. A number that a restore has added to the name is nobody's edit. */
export function isStoredAs(stored: StoredDeck, opened: Opened): boolean {
  return (
    [stored.category, stored.givenName].includes(opened.category) &&
    contentOf(openedOf(stored.id, stored)) === contentOf(opened)
  );
}
