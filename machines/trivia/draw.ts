import type { Question, QuizLevel } from '../shared/deck.ts';
import { at } from '../shared/list.ts';

export type Level = QuizLevel | 'all';

export interface Contestant {
  level: Level;
  /** Is asked nothing of level 3, unless the deck has nothing else. */
  isUnderFive?: boolean;
}

/** Lower suits better: the contestant's own level, then easier ones, then harder, the nearest first. */
function distance(own: Level, { level }: Question): number {
  if (own === 'all' || level === undefined) return 0;
  return level <= own ? own - level : 2 + level - own;
}

/** Contestants of one rank draw together. The lowest go first, having the fewest questions that suit them. */
function rankOf({ level, isUnderFive }: Contestant): number {
  return (level === 'all' ? 4 : level) + (isUnderFive ? 0 : 4);
}

/**
 * Each contestant's questions: the same number for all, and `wanted` at most. None is given twice, unless there are
 * too few for one each.
 */
export function drawHands(shuffled: Question[], contestants: Contestant[], wanted: number): Question[][] {
  const easier = shuffled.filter(({ level }) => level !== 3);
  const gentle = easier.length > 0 ? easier : shuffled;
  const underFives = contestants.filter(({ isUnderFive }) => isUnderFive).length;
  const most = Math.min(wanted, shuffled.length / contestants.length, gentle.length / underFives);
  const each = Math.max(1, Math.floor(most));

  const ranks = contestants.map(rankOf);
  const hands: Question[][] = [];
  const taken = new Set<Question>();
  for (const rank of new Set([...ranks].sort())) {
    const seats = ranks.flatMap((other, seat) => (other === rank ? seat : []));
    const { level, isUnderFive } = at(contestants, at(seats, 0));
    const bestFirst = [...(isUnderFive ? gentle : shuffled)].sort(
      (a, b) => Number(taken.has(a)) - Number(taken.has(b)) || distance(level, a) - distance(level, b),
    );
    for (let drawn = 0; drawn < each * seats.length; drawn++) {
      const question = at(bestFirst, drawn % bestFirst.length);
      (hands[at(seats, drawn % seats.length)] ??= []).push(question);
      taken.add(question);
    }
  }
  return hands;
}
