import { hash } from '../../machines/shared/hash.ts';
import { OUTCOMES } from '../../machines/shared/summary.ts';
import { groupBy } from '../lib/group-by.ts';
import { fits } from '../lib/shape.ts';
import { read } from './database.ts';
import { deleteForGood } from './delete-for-good.ts';
import { noteDeleted } from './deletions.ts';
import { entriesIn } from './history.ts';
import { ENDING_PREFIX } from './kept-ending.ts';
import { localKeys, writeLocal } from './local.ts';
import { ALL_GAMES, profileIdsIn } from './results.ts';
import { asGuest, isInStep, readUnsavedMove, UNSAVED_MOVE_PREFIX, type Checkpoint } from './saves.ts';
import { playerKey, type Result, type Save, type StoreName, type Tally } from './schema.ts';
import { rankingKey, resultIdOfScore, scoreId } from './scores.ts';
import { hasSeat, seatsOf } from './seats.ts';
import { inSlices, portion, type OnProgress, type Pause } from './slices.ts';
import { withDamage, type Entry, type Tables } from './tables.ts';
import { buildTotals, readTotals } from './totals.ts';

async function keysUnder(tables: Tables, store: StoreName, prefix: string): Promise<string[]> {
  return (await withDamage(tables).list(store, { prefix })).map(([key]) => key);
}

const resultIdsIn = (day: Entry<'history'>): string[] => entriesIn(day).map(([, id]) => id);

async function resultIdsOf(tables: Tables, profileId: string): Promise<string[]> {
  const days = await tables.list('history', { prefix: `${playerKey(profileId, ALL_GAMES)}/` });
  return days.flatMap(resultIdsIn);
}

/** The results that another player's history lists. Histories are far quicker to read than results. */
async function resultIdsOfOthers(tables: Tables, profileId: string): Promise<Set<string>> {
  const others = (await keysUnder(tables, 'profiles', '')).filter((id) => id !== profileId);
  return new Set((await Promise.all(others.map((id) => resultIdsOf(tables, id)))).flat());
}

async function sharedResultIds(tables: Tables, profileId: string): Promise<string[]> {
  const kept = await resultIdsOfOthers(tables, profileId);
  return (await resultIdsOf(tables, profileId)).filter((id) => kept.has(id));
}

function withGuestFor(profileId: string, save: Save): Save {
  const seats = seatsOf(save).map((seat) => (seat?.profileId === profileId ? asGuest(seat) : seat));
  // A new writer stops any tab that is still playing it from writing the name back. It is the same each time this
  // runs, since a later write that waits in memory may build on it.
  return { ...save, writer: hash(save.writer + profileId), state: { ...Object(save.state), seats } };
}

/** Deletes all that is the player's alone. Their history is left with the days on which they shared a game. */
async function removeOwnRows(tables: Tables, profileId: string, pause: Pause): Promise<void> {
  const prefix = playerKey(profileId, '');
  const kept = await resultIdsOfOthers(tables, profileId);
  const days = await tables.list('history', { prefix });
  const history = days.filter((day) => !resultIdsIn(day).some((id) => kept.has(id))).map(([key]) => key);
  const ids = new Set(days.flatMap(resultIdsIn).filter((id) => !kept.has(id)));
  const ranked = new Map((await tables.list('ranking')).filter(([, id]) => ids.has(resultIdOfScore(id))));

  const erase = (store: StoreName, keys: Iterable<string>, from: number, to: number): Promise<void> =>
    inSlices([...keys].sort(), portion(pause, from, to), (slice) => tables.deleteAll(store, slice));
  await erase('history', history, 0.05, 0.1);
  await erase('results', ids, 0.1, 0.8);
  await erase('scores', ranked.values(), 0.8, 0.9);
  await erase('ranking', ranked.keys(), 0.9, 1);

  for (const store of ['saves', 'setAside', 'totals'] as const) {
    await tables.deleteAll(store, await keysUnder(tables, store, prefix));
  }
  for (const [key, save] of await withDamage(tables).list('device', { prefix: ENDING_PREFIX })) {
    if (key.startsWith(ENDING_PREFIX + prefix) || hasSeat(save, profileId)) tables.delete('device', key);
  }
  tables.delete('profiles', profileId);
}

/** The tally with `gone` taken out and `come` put in. */
function recounted(tally: Tally, gone: Tally, come: Tally): Tally {
  const [had, less, more] = [tally, gone, come].map((each) => new Map(Object.entries(each)));
  const endings = Object.keys({ ...tally, ...come }).map((ending) => {
    const counts = OUTCOMES.map((outcome) => {
      const countIn = (part: typeof had): number => part?.get(ending)?.[outcome] ?? 0;
      return [outcome, countIn(had) - countIn(less) + countIn(more)] as const;
    });
    return [ending, Object.fromEntries(counts.filter(([, count]) => count > 0))];
  });
  return Object.fromEntries(endings);
}

async function leaveResults(tables: Tables, profileId: string, results: Result[]): Promise<void> {
  const left = (result: Result): Result => ({
    ...result,
    seats: result.seats.map((seat) => (seat.profileId === profileId ? asGuest(seat) : seat)),
  });
  for (const result of results) {
    tables.put('results', result.id, left(result));
    const seat = result.seats.findIndex((taken) => taken.profileId === profileId);
    const score = await tables.get('scores', scoreId(result.id, seat));
    if (!score) continue;
    tables.delete('scores', score.id);
    tables.delete('ranking', rankingKey(score));
  }

  // The others have counted these matches already. All that is new to them is how guests fared, which no game's
  // rules bear on.
  const guestsIn = (played: Result[]): Tally => buildTotals('', played, []).rivals.guest;
  for (const [game, ofGame] of groupBy(results, (result) => result.game)) {
    for (const id of new Set(ofGame.map(left).flatMap(profileIdsIn))) {
      const played = ofGame.filter((result) => profileIdsIn(result).includes(id));
      const totals = await readTotals(tables, id, game);
      const guest = recounted(totals.rivals.guest, guestsIn(played), guestsIn(played.map(left)));
      tables.put('totals', playerKey(id, game), { ...totals, rivals: { ...totals.rivals, guest } });
    }
  }
}

/** Once a player's own rows are gone: puts a guest in their seat in the games that others keep. */
export async function leaveSharedGames(
  tables: Tables,
  profileId: string,
  pause: Pause = async () => {},
): Promise<void> {
  await inSlices((await sharedResultIds(tables, profileId)).sort(), pause, async (ids) => {
    const results = await Promise.all(ids.map((id) => tables.get('results', id)));
    await leaveResults(
      tables,
      profileId,
      results.filter((result) => result !== undefined),
    );
  });
  await tables.deleteAll('history', await keysUnder(tables, 'history', playerKey(profileId, '')));
  for (const store of ['saves', 'setAside'] as const) {
    for (const [key, save] of await tables.list(store)) {
      if (hasSeat(save, profileId)) tables.put(store, key, withGuestFor(profileId, save));
    }
  }
}

async function storeMoves(tables: Tables, checkpoints: Checkpoint[]): Promise<void> {
  for (const checkpoint of checkpoints) {
    const { save } = checkpoint;
    if (await isInStep(tables, checkpoint)) tables.put('saves', playerKey(save.profileId, save.game), save);
  }
}

export interface GameCounts {
  /** Recorded games that no other player was in, which go. */
  alone: number;
  /** Those that another player keeps. */
  shared: number;
}

/** What deleting this player would do. */
export async function countGames(tables: Tables, profileId: string): Promise<GameCounts> {
  const shared = (await sharedResultIds(tables, profileId)).length;
  return { alone: (await resultIdsOf(tables, profileId)).length - shared, shared };
}

/**
 * Removes all of one child's data; in games that others shared, their seat becomes a guest's. It works on a full
 * disk. If storage fails otherwise it rejects, having changed nothing.
 */
export async function deleteProfile(profileId: string, onProgress: OnProgress = () => {}): Promise<void> {
  const unsavedMoves = localKeys(UNSAVED_MOVE_PREFIX).map((key) => ({
    key,
    checkpoint: readUnsavedMove(key),
  }));
  const own = unsavedMoves.filter(({ key }) =>
    key.startsWith(UNSAVED_MOVE_PREFIX + playerKey(profileId, '')),
  );
  const shared = unsavedMoves.filter(
    (entry) => !own.includes(entry) && hasSeat(entry.checkpoint?.save, profileId),
  );
  const profile = await read((tables) => tables.get('profiles', profileId));
  const aliases = fits(profile?.aliases, ['string']) ? (profile?.aliases ?? []) : [];
  const ids: [string, ...string[]] = [profileId, ...aliases];
  // Each slice waits for the disk, so the page gets its turn without any further wait.
  const pause: Pause = async (done) => onProgress(done);

  await deleteForGood(
    { store: 'profiles', ids },
    {
      remove: (tables) => removeOwnRows(tables, profileId, portion(pause, 0, 0.8)),
      async tidy(tables) {
        // Another child's last move must be stored now: afterwards it would be out of step.
        await storeMoves(
          tables,
          shared.flatMap(({ checkpoint }) => checkpoint ?? []),
        );
        await leaveSharedGames(tables, profileId, portion(pause, 0.8, 1));
        noteDeleted(tables, ids);
      },
      // A game of theirs that waits in memory is recorded only while they exist, and a friend may have been in it.
      putBack: async (tables) => profile && tables.put('profiles', profileId, profile),
    },
  );

  for (const { key } of [...own, ...shared]) writeLocal(key, null);
}
