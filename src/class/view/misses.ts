import { factItem } from '../../../machines/shared/items.ts';
import { factsUpTo, LARGEST_FACTOR, type Fact } from '../../progress/facts.ts';
import type { Profile } from '../../storage/schema.ts';
import type { Pupil } from './pupils.ts';

export const FACTS = new Map<string, Fact>(
  factsUpTo(LARGEST_FACTOR).map((fact) => [factItem(...fact), fact]),
);

export const isQuestion = (item: string): boolean => item.startsWith('quiz:');

/** A fact or a question, across the class. */
export interface ItemMisses {
  item: string;
  /** How many children have been asked it. */
  asked: number;
  /** Those who got it wrong the last time, in the order of the class. */
  missedBy: Profile[];
}

/** Everything that anyone has been asked. What most children missed comes first, and then what fewest got right. */
export function mostMissedFirst(pupils: Pick<Pupil, 'child' | 'attempts'>[]): ItemMisses[] {
  const byItem = new Map<string, ItemMisses>();
  for (const { child, attempts } of pupils) {
    for (const [item, tries] of attempts) {
      const last = tries.at(-1);
      if (!last) continue;
      const entry = byItem.get(item) ?? { item, asked: 0, missedBy: [] };
      byItem.set(item, entry);
      entry.asked++;
      if (!last[1]) entry.missedBy.push(child);
    }
  }
  return [...byItem.values()].sort(
    (a, b) => b.missedBy.length - a.missedBy.length || a.asked - b.asked || (a.item < b.item ? -1 : 1),
  );
}

export const wasMissed = ({ missedBy }: ItemMisses): boolean => missedBy.length > 0;
