import type { MatchState } from '../../machines/shared/game.ts';
import type { Seat } from '../../machines/shared/seats.ts';
import { ABANDONED } from '../../machines/shared/summary.ts';
import { freshSeed } from '../lib/seed.ts';
import { read } from '../storage/database.ts';
import { forgetEnding, readEnding } from '../storage/kept-ending.ts';
import { profiles } from '../storage/profiles.ts';
import { recoverUnsavedMove, setSaveAside } from '../storage/saves.ts';
import { newId, playerKey, type Save, type Totals } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';
import { readTotals } from '../storage/totals.ts';
import { listUnfinished, type Unfinished } from '../storage/unfinished.ts';
import { bringForward } from '../storage/waiting-saves.ts';
import { launchRoute } from './activity.ts';
import { atFixedLevel, breaksFixedLevel } from './fixed-level.ts';
import type { Plan } from './game.ts';
import { runMatch, type Sitting } from './runner.ts';
import { upToDate } from './seating.ts';

// The ways in which a match comes on screen: dealt afresh, or opened from a save or a kept ending.

export interface Ready {
  save: Save;
  /** The player's bests in this game from before this match. */
  before: Pick<Totals, 'variants'>;
  /** It is a kept ending. */
  isRecorded?: true;
}

export type Opened = Ready | 'none' | 'newer' | 'unreadable';

export async function deal(
  sitting: Sitting,
  plan: Plan<unknown>,
  seats: Seat[],
  seed = freshSeed() % (sitting.logic.seeds ?? Infinity),
): Promise<Ready> {
  const { card, logic, profileId } = sitting;
  const options = atFixedLevel(card, typeof plan === 'function' ? await plan(seed) : plan, seats);
  const before = await read((tables) => readTotals(tables, profileId, card.id));
  const state: unknown = logic.begin(options, seats, seed, before.contests % seats.length);
  const unwritten = { revision: 0, writer: '', playedMs: 0, savedAt: 0 };
  const save = {
    ...unwritten,
    profileId,
    game: card.id,
    matchId: newId(),
    version: logic.saveVersion,
    state,
    seed,
  };
  return { save, before };
}

/** Undefined if the save cannot be played. */
export function stateIn(save: Save, { logic }: Sitting): (MatchState & { options?: unknown }) | undefined {
  try {
    if (typeof save.matchId !== 'string' || !(save.revision > 0) || !Number.isFinite(save.playedMs)) return;
    const state: MatchState = logic.parse(save.state, save.version);
    return { ...state, seats: state.seats.map(upToDate) };
  } catch {
    return undefined;
  }
}

export const isNewer = (save: Save, { logic }: Sitting): boolean => save?.version > logic.saveVersion;

/** The player's saved matches of this game, the latest played first. */
export async function unfinishedIn(tables: Tables, { card, profileId }: Sitting): Promise<Unfinished[]> {
  return (await listUnfinished(tables, profileId))
    .filter(({ game }) => game === card.id)
    .sort((a, b) => b.save.savedAt - a.save.savedAt);
}

async function latestIn(
  store: Unfinished['store'],
  tables: Tables,
  sitting: Sitting,
): Promise<Unfinished | undefined> {
  return (await unfinishedIn(tables, sitting)).find(
    (one) => one.store === store && !isNewer(one.save, sitting),
  );
}

/** Anyone's may be of a match that this player shares. */
async function recoverUnsavedMoves({ card, profileId }: Sitting): Promise<void> {
  const everyone = new Set([profileId, ...(profiles.get() ?? []).map(({ id }) => id)]);
  for (const id of everyone) await recoverUnsavedMove(id, card.id);
}

/** Opens what `firstOwner` has in `saves`, or else a match that the player shares with someone. */
async function openSave(
  sitting: Sitting,
  signal: AbortSignal,
  firstOwner = sitting.profileId,
): Promise<Opened> {
  const { card, logic, profileId } = sitting;
  await recoverUnsavedMoves(sitting);
  const [found, before] = await read(async (tables) => {
    const [save, totals] = await Promise.all([
      tables.get('saves', playerKey(firstOwner, card.id)),
      readTotals(tables, profileId, card.id),
    ]);
    return [
      save === undefined ? await latestIn('saves', tables, sitting) : { owner: firstOwner, save },
      totals,
    ] as const;
  });
  // A screen that has been left changes nothing.
  if (!found || signal.aborted) return 'none';
  if (isNewer(found.save, sitting)) return 'newer';
  const state = stateIn(found.save, sitting);
  if (!state) {
    await setSaveAside(found.owner, card.id);
    return 'unreadable';
  }

  const save = { ...found.save, state };
  const { options, seats } = state;
  // A grown-up has fixed another level since the deal, and the match is still undecided.
  if (breaksFixedLevel(card, options, seats) && logic.summarise(state).ending === ABANDONED) {
    runMatch(sitting, save, () => {}).replace();
    return deal(sitting, options, seats);
  }
  return { save, before };
}

async function openChosen(sitting: Sitting, signal: AbortSignal, chosen: Unfinished): Promise<Opened> {
  // A move that is still on its way must land before its match is made to wait.
  await recoverUnsavedMoves(sitting);
  const wasThere = await bringForward(sitting.profileId, chosen);
  return openSave(sitting, signal, wasThere ? chosen.owner : undefined);
}

/** What a game's screen opens with: the chosen match, or else a save, a kept ending or a waiting save, in that order. */
export async function openGame(sitting: Sitting, signal: AbortSignal, chosen?: Unfinished): Promise<Opened> {
  const { card, profileId } = sitting;
  const [opened, ending] = await Promise.all([
    chosen ? openChosen(sitting, signal, chosen) : openSave(sitting, signal),
    readEnding(profileId, card.id),
  ]);
  if (signal.aborted) return 'none';
  if (ending) {
    // An ending outlasts a reload. A child who comes from home, perhaps days later, wants a game.
    const state = opened === 'none' && launchRoute.get() === card.id && stateIn(ending, sitting);
    if (state) return { save: { ...ending, state }, before: ending.before, isRecorded: true };
    void forgetEnding(profileId, card.id, ending.writer);
  }
  if (opened !== 'none') return opened;
  const waiting = await read((tables) => latestIn('setAside', tables, sitting));
  return waiting && !signal.aborted ? openChosen(sitting, signal, waiting) : 'none';
}
