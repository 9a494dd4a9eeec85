import { DAY_MS } from '../lib/dates.ts';
import type { GameId } from '../../machines/shared/game.ts';
import { own } from '../lib/records.ts';
import { historyFrom, readHistory } from '../storage/results.ts';
import type { Attempt, Totals } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';
import { ATTEMPTS_KEPT, buildTotals, emptyTotals, readTotals } from '../storage/totals.ts';

// A clock that was once set ahead leaves play in the future, where it would outrank all real play and never fade.
// It counts as the oldest instead. What is stored stays as it is, since it may be today's clock that is wrong.

const RESULTS_AT_A_TIME = 25;
/** It keeps the search for real play quick, however long the history is. */
const MOST_RESULTS_SEARCHED = 500;

/** Up to a day ahead is only another time zone. */
const isAhead = (time: number, now: number): boolean => time > now + DAY_MS;

/** Oldest first. Tries from the future come before all others, and are at least a week old. */
export function inThePast(tries: Attempt[], now: number): Attempt[] {
  const longAgo = Math.min(now - 7 * DAY_MS, ...tries.map(([at]) => at - 1));
  return [...tries]
    .sort((a, b) => a[0] - b[0])
    .map(([at, ...rest]): Attempt => [isAhead(at, now) ? longAgo : Math.min(at, now), ...rest])
    .sort((a, b) => a[0] - b[0]);
}

/** The totals of the latest results that are not from the future: as few as make `isEnough` true. */
async function readRealPlay(
  tables: Tables,
  profileId: string,
  game: GameId,
  now: number,
  isEnough: (real: Totals) => boolean,
): Promise<Totals> {
  let real = emptyTotals();
  let after: string | undefined = historyFrom(profileId, game, now + DAY_MS);
  for (let read = 0; after && read < MOST_RESULTS_SEARCHED && !isEnough(real); read += RESULTS_AT_A_TIME) {
    const page = await readHistory(tables, profileId, game, RESULTS_AT_A_TIME, after);
    real = buildTotals(profileId, page.results, [], real);
    after = page.next;
  }
  return real;
}

/**
 * Totals keep only what is latest, so play from the future pushes real play out of them. This reads them with the
 * real play put back: each item's tries, and each variant's title and time.
 */
export async function readTotalsAsOf(
  tables: Tables,
  profileId: string,
  game: GameId,
  now: number,
): Promise<Totals> {
  const totals = await readTotals(tables, profileId, game);
  const variants = Object.entries(totals.variants).filter(([, { lastPlayedAt }]) =>
    isAhead(lastPlayedAt, now),
  );
  if (variants.length === 0) return totals;
  const crowded = Object.entries(totals.attempts).filter(
    ([, tries]) => tries.length === ATTEMPTS_KEPT && tries.some(([at]) => isAhead(at, now)),
  );
  const real = await readRealPlay(
    tables,
    profileId,
    game,
    now,
    (found) =>
      variants.every(([id]) => own(found.variants, id)) &&
      crowded.every(([item]) => own(found.attempts, item)?.length === ATTEMPTS_KEPT),
  );

  const redated = variants.map(([id, variant]) => {
    const { title = variant.title, lastPlayedAt = 0 } = own(real.variants, id) ?? {};
    return [id, { ...variant, title, lastPlayedAt }];
  });
  const refilled = crowded.map(([item, tries]) => {
    const ahead = tries.filter(([at]) => isAhead(at, now));
    const kept = tries.filter(([at]) => !isAhead(at, now));
    const found = own(real.attempts, item) ?? [];
    return [item, [...ahead, ...(found.length > kept.length ? found : kept)].slice(-ATTEMPTS_KEPT)];
  });
  return {
    ...totals,
    variants: { ...totals.variants, ...Object.fromEntries(redated) },
    attempts: { ...totals.attempts, ...Object.fromEntries(refilled) },
  };
}
