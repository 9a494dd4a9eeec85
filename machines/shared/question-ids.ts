import type { Question } from './deck.ts';
import { hash } from './hash.ts';
import { picturesOf } from './pictures.ts';

export type IdentifiedQuestion = Question & { id: string };

/** Equal for two questions that a player could not tell apart. */
export function contentKey(question: Question): string {
  const pictures = picturesOf(question).map(({ image, count = 1 }) => `${count} ${image}`);
  return JSON.stringify([question.question, question.answer, [...question.options].sort(), pictures.sort()]);
}

/**
 * Gives every question of a deck its id, which its history is kept under. One that has none gets the hash of its
 * wording, as in version 1, unless a different question has that already. Exact repeats share an id.
 */
export function identified(questions: Question[]): IdentifiedQuestion[] {
  const owners = new Map(questions.flatMap((each) => (each.id === undefined ? [] : [[each.id, each]])));
  return questions.map((question) => {
    if (question.id !== undefined) return { ...question, id: question.id };
    const id = hash(question.question);
    const owner = owners.get(id);
    if (!owner) owners.set(id, question);
    const isFree = !owner || (owner.id === undefined && contentKey(owner) === contentKey(question));
    return { ...question, id: isFree ? id : `${id}-${hash(contentKey(question))}` };
  });
}
