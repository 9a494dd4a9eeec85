import { recoverUnsavedMove } from '../storage/saves.ts';
import { newId, type Profile, type Save } from '../storage/schema.ts';
import { putInFront } from '../storage/waiting-saves.ts';
import { deal } from './beginning.ts';
import type { AnyGame, Plan } from './game.ts';
import { profileSeat } from './seating.ts';

interface Errand {
  game: AnyGame;
  player: Profile;
  plan: Plan<unknown>;
  seed?: number;
  /** Changes the state that was dealt, as by laying the cards out in a given order. */
  arrange?: (dealt: never) => unknown;
  /** What the save says about why it was started. */
  notes: Pick<Save, 'task' | 'challenge'>;
}

/**
 * Deals a solo match from outside its game's screen, and goes there. It is stored as a save, which the screen resumes
 * like any other, and a match that was in progress waits behind it. Rejects as its plan does.
 */
export async function startMatch({ game, player, plan, seed, arrange, notes }: Errand): Promise<void> {
  const { card, logic } = game;
  const { save } = await deal({ card, logic, profileId: player.id }, plan, [profileSeat(player)], seed);
  const state = arrange?.(save.state as never) ?? save.state;
  await recoverUnsavedMove(player.id, card.id);
  await putInFront({
    ...save,
    ...notes,
    state,
    revision: 1,
    writer: newId(),
    savedAt: Date.now(),
    trail: [],
  });
  location.hash = `#/${card.id}`;
}
