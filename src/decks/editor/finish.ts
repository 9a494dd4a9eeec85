import { deckOf } from '../../../machines/shared/deck-version.ts';
import type { Deck, Question } from '../../../machines/shared/deck.ts';
import { entryProblem, isBlank, questionOf, type Entry } from '../entries.ts';
import type { Opened } from '../drafts.ts';
import { photoQuestion, namedPhotos } from './photo-questions.ts';

interface Checked {
  questions: Question[];
  /** Those that cannot be played yet, by their place among the entries. */
  unready: { index: number; problem: string }[];
}

/** Blank entries are passed over. */
export function checkEntries(entries: Entry[]): Checked {
  const photos = namedPhotos(entries);
  const checked: Checked = { questions: [], unready: [] };
  for (const [index, entry] of entries.entries()) {
    if (isBlank(entry)) continue;
    const asked =
      entry.isPhoto && entry.picture ? photoQuestion(entry.picture, photos) : (entryProblem(entry) ?? entry);
    if (typeof asked === 'string') checked.unready.push({ index, problem: asked });
    else checked.questions.push(questionOf(asked));
  }
  return checked;
}

const withoutId = ({ id, ...question }: Question): Question => question;

/** Exact repeats were opened with one id, which a deck may give only once. */
function withIdsOnce(questions: Question[]): Question[] {
  const taken = new Set<string | undefined>();
  return questions.map((question) => {
    const isRepeat = taken.has(question.id);
    taken.add(question.id);
    return isRepeat ? withoutId(question) : question;
  });
}

/** Ids alone do not turn a version 1 deck into one that older copies of the app cannot open. */
export function finishedDeck(opened: Opened, edited: Omit<Deck, 'version'>): Deck {
  const plain = deckOf({ ...edited, questions: edited.questions.map(withoutId) });
  if (plain.version === 1 && opened.version !== 2) return plain;
  return deckOf({ ...edited, questions: withIdsOnce(edited.questions) });
}
