import type { MatchState } from '../../machines/shared/game.ts';
import type { Seat } from '../../machines/shared/seats.ts';
import { ABANDONED } from '../../machines/shared/summary.ts';
import { freshSeed } from '../lib/seed.ts';
import { read } from '../storage/database.ts';
import { recoverUnsavedMove, setSaveAside } from '../storage/saves.ts';
import { newId, playerKey, type Save, type Totals } from '../storage/schema.ts';
import { readTotals } from '../storage/totals.ts';
import { atFixedLevel, breaksFixedLevel } from './fixed-level.ts';
import type { Plan } from './game.ts';
import { runMatch, type Sitting } from './runner.ts';
import { upToDate } from './seating.ts';

// The two ways in which a match begins: dealt afresh, or opened from its save.

export interface Ready {
  save: Save;
  /** The player's totals in this game from before this match. */
  before: Totals;
}

export type Opened = Ready | 'none' | 'newer' | 'unreadable';

export async function deal(sitting: Sitting, plan: Plan<unknown>, seats: Seat[]): Promise<Ready> {
  const { card, logic, profileId } = sitting;
  const options = atFixedLevel(card, typeof plan === 'function' ? await plan() : plan, seats);
  const before = await read((tables) => readTotals(tables, profileId, card.id));
  const state: unknown = logic.begin(options, seats, freshSeed(), before.contests % seats.length);
  const unwritten = { revision: 0, writer: '', playedMs: 0, savedAt: 0 };
  const save = {
    ...unwritten,
    profileId,
    game: card.id,
    matchId: newId(),
    version: logic.saveVersion,
    state,
  };
  return { save, before };
}

function stateIn(save: Save, { logic }: Sitting): (MatchState & { options?: unknown }) | undefined {
  try {
    if (typeof save.matchId !== 'string' || !(save.revision > 0) || !Number.isFinite(save.playedMs)) return;
    const state: MatchState = logic.parse(save.state, save.version);
    return { ...state, seats: state.seats.map(upToDate) };
  } catch {
    return undefined;
  }
}

export async function openSave(sitting: Sitting, signal: AbortSignal): Promise<Opened> {
  const { card, logic, profileId } = sitting;
  await recoverUnsavedMove(profileId, card.id);
  const [stored, before] = await read((tables) =>
    Promise.all([tables.get('saves', playerKey(profileId, card.id)), readTotals(tables, profileId, card.id)]),
  );
  // A screen that has been left changes nothing.
  if (stored === undefined || signal.aborted) return 'none';
  if (stored?.version > logic.saveVersion) return 'newer';
  const state = stateIn(stored, sitting);
  if (!state) {
    await setSaveAside(profileId, card.id);
    return 'unreadable';
  }

  const save = { ...stored, state };
  const { options, seats } = state;
  // A grown-up has fixed another level since the deal, and the match is still undecided.
  if (breaksFixedLevel(card, options, seats) && logic.summarise(state).ending === ABANDONED) {
    runMatch(sitting, save, () => {}).replace();
    return deal(sitting, options, seats);
  }
  return { save, before };
}
