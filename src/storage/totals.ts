import type { GameId } from '../../machines/shared/game.ts';
import { OUTCOMES, type Outcome } from '../../machines/shared/summary.ts';
import { own, setOwn } from '../lib/records.ts';
import { endingRules } from './ending-rules.ts';
import {
  playerKey,
  type Attempt,
  type EndingRules,
  type GameRules,
  type Result,
  type Tally,
  type Totals,
} from './schema.ts';
import type { Tables } from './tables.ts';
import { countAchievements, countOutcome, countPair, countRivals, countTaskDone } from './tally.ts';

/** Enough for the map and the practice schedule, and it keeps totals the same size however long one plays. */
export const ATTEMPTS_KEPT = 12;

export function emptyTotals(): Totals {
  return {
    tally: {},
    rivals: { computer: {}, guest: {} },
    contests: 0,
    faces: [0, 0, 0, 0, 0, 0],
    products: {},
    sums: {},
    variants: {},
    attempts: {},
    timesRight: {},
    winsOver: {},
    longestPerfect: {},
  };
}

/** Adds one game's results to a player's totals. The order of the results makes no difference. */
export function buildTotals(
  profileId: string,
  results: Result[],
  games: GameRules[],
  before: Totals = emptyTotals(),
): Totals {
  const totals = structuredClone(before);
  for (const result of results) {
    if (result.seats.length > 1) totals.contests++;
    const seat = result.seats.find((taken) => taken.profileId === profileId);
    if (seat) addOwnSeat(totals, result, seat, endingRules(result, games));
    countRivals(totals.rivals, result);
  }
  return totals;
}

function addOwnSeat(totals: Totals, result: Result, seat: Result['seats'][number], rules: EndingRules): void {
  const { endedAt, title = '' } = result;
  countOutcome(totals.tally, result.ending, seat.outcome);
  countAchievements(totals, result, seat);
  if (result.task && seat.outcome !== 'abandoned') countTaskDone(totals, result.task, result);

  for (const faces of seat.rolls) {
    for (const face of faces) totals.faces[face - 1] = (totals.faces[face - 1] ?? 0) + 1;
    countPair(totals, faces);
  }

  const variant =
    own(totals.variants, result.variant) ??
    setOwn(totals.variants, result.variant, { title, lastPlayedAt: endedAt, best: null, asked: 0, right: 0 });
  if (endedAt > variant.lastPlayedAt || (endedAt === variant.lastPlayedAt && title > variant.title)) {
    Object.assign(variant, { title, lastPlayedAt: endedAt });
  }
  if (seat.outcome !== 'abandoned' && !rules.setsNoBest)
    variant.best = Math.max(variant.best ?? seat.score, seat.score);

  seat.answers.forEach(({ item, right, ms, missedLater }, index) => {
    variant.asked++;
    variant.right += Number(right);
    // A millisecond apart, to keep the order of answers within a match.
    const attempt: Attempt = [endedAt + index, right && !missedLater ? 1 : 0];
    if (ms !== undefined) attempt.push(ms);
    const tries = own(totals.attempts, item) ?? setOwn(totals.attempts, item, []);
    tries.push(attempt);
    tries.sort((a, b) => a[0] - b[0] || a[1] - b[1] || (a[2] ?? -1) - (b[2] ?? -1));
    tries.splice(0, tries.length - ATTEMPTS_KEPT);
  });
}

export async function readTotals(tables: Tables, profileId: string, game: GameId): Promise<Totals> {
  // After a failed upgrade, the row lacks the newer fields.
  return { ...emptyTotals(), ...(await tables.get('totals', playerKey(profileId, game))) };
}

/** How many matches had this outcome, whatever their ending. */
export function countOf(tally: Tally, outcome: Outcome): number {
  return Object.values(tally).reduce((total, outcomes) => total + (outcomes[outcome] ?? 0), 0);
}

/** How many matches there were, abandoned ones too. */
export function matchesIn(tally: Tally): number {
  return OUTCOMES.reduce((total, outcome) => total + countOf(tally, outcome), 0);
}
