import { hash } from '../../../machines/shared/hash.ts';
import { at } from '../../../machines/shared/list.ts';
import { deckCalled, freeName } from '../../decks/names.ts';
import { groupBy } from '../../lib/group-by.ts';
import type { StoredDeck, Task } from '../../storage/schema.ts';
import { deckTrail } from '../../storage/trail.ts';
import { covers, furthest } from './trails.ts';

/** A deck that two devices both edited becomes two. The second has the first's id, and a suffix. */
const originOf = ({ id }: StoredDeck): string => id.replace(/~split-\w+$/, '');

/** Whether it is the same deck as `other`, or a later edit of it. */
export function continues(deck: StoredDeck, other: StoredDeck): boolean {
  return originOf(deck) === originOf(other) && covers(deckTrail(deck), deckTrail(other));
}

function underOwnName(deck: StoredDeck): StoredDeck {
  const { givenName, ...rest } = deck;
  return givenName === undefined ? deck : { ...rest, category: givenName };
}

/** By the first edit in which they differ, so that later edits never change the order. */
function oldestFirst(decks: StoredDeck[]): StoredDeck[] {
  const keyOf = (deck: StoredDeck): string =>
    `${deckTrail(deck).map(([edit, time]) => String(time).padStart(16, '0') + edit)} ${deck.id}`;
  return [...decks].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

const withId = (deck: StoredDeck, id: string): StoredDeck => (deck.id === id ? deck : { ...deck, id });

function mergeDeck(copies: StoredDeck[]): StoredDeck[] {
  const ends = oldestFirst(furthest(copies, deckTrail, ({ updatedAt }) => [updatedAt]));
  // Bests and the practice schedule know a deck by its id, so it keeps the one that it has here.
  if (ends.length === 1) return [withId(at(ends, 0), at(copies, 0).id)];
  return ends.map((deck, place) => {
    const [trail, earlier] = [deckTrail(deck), ends.slice(0, place).flatMap(deckTrail)];
    const firstOwnEdit = trail.find((edit) => !covers(earlier, [edit])) ?? trail;
    return withId(deck, originOf(deck) + (place === 0 ? '' : `~split-${hash(String(firstOwnEdit))}`));
  });
}

function isTwin(a: StoredDeck, b: StoredDeck): boolean {
  return a.category === b.category && JSON.stringify(a.questions) === JSON.stringify(b.questions);
}

/** Every edit that no later one builds on, each under its own name. */
export function mergeDecks(ourDecks: StoredDeck[], theirDecks: StoredDeck[], tasks: Task[]): StoredDeck[] {
  const ours = ourDecks.map(underOwnName);
  const isSet = ({ id }: StoredDeck): boolean => tasks.some((task) => task.deck?.id === id);
  // The same file, added on both devices, is here already. But a task knows its deck by the id.
  const theirs = theirDecks
    .map(underOwnName)
    .filter(
      (deck) =>
        isSet(deck) || ours.some((own) => continues(deck, own)) || !ours.some((own) => isTwin(deck, own)),
    );
  return [...groupBy([...ours, ...theirs], originOf).values()].flatMap(mergeDeck);
}

/** Of decks with one name the oldest keeps it, and the others are numbered. */
export function withDistinctNames(decks: StoredDeck[]): StoredDeck[] {
  const inOrder = oldestFirst(decks);
  const taken = [...inOrder];
  return inOrder.map((deck) => {
    if (deckCalled(deck.category, inOrder) === deck) return deck;
    const numbered = { ...deck, category: freeName(deck.category, taken), givenName: deck.category };
    taken.push(numbered);
    return numbered;
  });
}
