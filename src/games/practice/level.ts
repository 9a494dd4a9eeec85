import { arePlainlyKnown } from '../../../machines/practice/probe.ts';
import { factItem } from '../../../machines/shared/items.ts';
import type { Attempts } from '../../progress/attempts.ts';
import { factsUpTo, FIRST_MAP_SIZE, LARGEST_FACTOR, type Fact } from '../../progress/facts.ts';
import type { Attempt } from '../../storage/schema.ts';

// A child's level is the first stage that they have not passed. It is worked out afresh from their answers, in any
// game, and is stored nowhere.

/** Each fact belongs to the first stage that has one of its factors as a table and reaches the other. */
const STAGES = [
  { tables: [1], upTo: FIRST_MAP_SIZE },
  { tables: [2], upTo: FIRST_MAP_SIZE },
  { tables: [5], upTo: FIRST_MAP_SIZE },
  { tables: [3, 4], upTo: FIRST_MAP_SIZE },
  { tables: [1, 10], upTo: LARGEST_FACTOR },
  { tables: [2, 5], upTo: LARGEST_FACTOR },
  { tables: [3, 4], upTo: LARGEST_FACTOR },
  { tables: [6, 7, 8, 9], upTo: 9 },
  { tables: [11, 12], upTo: LARGEST_FACTOR },
];

const LATEST_TRIES = 3;
/** The rest stay in practice, but do not hold a child back. */
const SHARE_TO_PASS = 0.6;

export interface Stage {
  facts: Fact[];
  /** Those never asked. */
  unmet: Fact[];
  /** Whether each of the others was right at first sight, in the order they were met. */
  firstSights: boolean[];
  isOnFirstMap: boolean;
  /** The child knew it without being taught, so its facts need not be gone through. */
  isPlainlyKnown: boolean;
  /** It is plainly known, or has been learned. */
  isPassed: boolean;
}

export function triesAt(attempts: Attempts, fact: Fact): Attempt[] {
  return attempts.get(factItem(...fact)) ?? [];
}

export function hasRecentMiss(tries: Attempt[]): boolean {
  return tries.slice(-LATEST_TRIES).some(([, right]) => !right);
}

function isMostlyRight(tries: Attempt[]): boolean {
  const latest = tries.slice(-LATEST_TRIES);
  return latest.filter(([, right]) => right).length > latest.length / 2;
}

function stageOf([a, b]: Fact): number {
  return STAGES.findIndex(({ tables, upTo }) => b <= upTo && (tables.includes(a) || tables.includes(b)));
}

/** How a child stands at each stage, the easiest first. */
export function stagesFor(attempts: Attempts): Stage[] {
  return STAGES.map(({ upTo }, index) => {
    const facts = factsUpTo(LARGEST_FACTOR).filter((fact) => stageOf(fact) === index);
    const histories = facts.map((fact) => triesAt(attempts, fact)).filter((tries) => tries.length > 0);
    const firstSights = histories
      .flatMap((tries) => tries.slice(0, 1))
      .sort((a, b) => a[0] - b[0])
      .map(([, right]) => right === 1);
    // A good start may have been luck.
    const isGoingBadly = histories.filter((tries) => !tries.at(-1)?.[1]).length > histories.length / 2;
    const isPlainlyKnown = arePlainlyKnown(firstSights) && !isGoingBadly;
    return {
      facts,
      unmet: facts.filter((fact) => triesAt(attempts, fact).length === 0),
      firstSights,
      isOnFirstMap: upTo === FIRST_MAP_SIZE,
      isPlainlyKnown,
      isPassed: isPlainlyKnown || histories.filter(isMostlyRight).length >= SHARE_TO_PASS * facts.length,
    };
  });
}

/** The stages that a round may ask from: the child's level, and those passed. Until the first map is passed, none beyond it. */
export function stagesInReach(stages: Stage[]): Stage[] {
  return stages.filter(({ isOnFirstMap, isPassed }, index) => {
    const unfinished = stages.slice(0, index).filter((earlier) => !earlier.isPassed);
    if (!isOnFirstMap)
      return unfinished.length === 0 || (isPassed && !unfinished.some((one) => one.isOnFirstMap));
    // These stages are small, so each opens as soon as every fact before it has been met.
    return isPassed || unfinished.every(({ unmet }) => unmet.length === 0);
  });
}
