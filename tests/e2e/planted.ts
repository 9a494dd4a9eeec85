import { memoryLogic } from '../../machines/memory/logic.ts';
import { DATABASE_VERSION, playerKey, STORE_NAMES } from '../../src/storage/schema.ts';
import { waitingKey } from '../../src/storage/waiting-saves.ts';
import { profile, save, seatOf } from '../backup/samples.ts';
import { plantFrozenDatabase } from './frozen-database.ts';
import { card } from './players/memory.ts';

export const ADA = profile('ada', 'Ada');

/**
 * Opens a route on a device that has these players and saves already. The first player is the current one.
 * `stores` has `[key, row]` pairs for any other store, and `localStorage` has any other keys.
 */
export async function openWith(
  page,
  route,
  { profiles = [ADA], saves = [], waiting = [], results = [], stores = {}, localStorage = {} } = {},
) {
  await plantFrozenDatabase(page, {
    version: DATABASE_VERSION,
    localStorage: {
      'pocket-playroom:settings': JSON.stringify({ playerId: profiles[0].id }),
      ...localStorage,
    },
    stores: {
      ...Object.fromEntries(STORE_NAMES.map((name) => [name, []])),
      profiles: profiles.map((row) => [row.id, row]),
      saves: saves.map((row) => [playerKey(row.profileId, row.game), row]),
      setAside: waiting.map((row) => [waitingKey(row), row]),
      results: results.map((row) => [row.id, row]),
      ...stores,
    },
  });
  await page.goto(`./#/${route}`);
}

/** A saved match of Memory with one pair left. `turn` turns its first card, or the second, which ends it. */
export function lastPair(players = [ADA], level = 'easy') {
  const dealt = memoryLogic.begin({ level, theme: 'animals', peekMs: 1200 }, players.map(seatOf), 1, 0);
  const values = dealt.cards.map(({ value }) => value);
  const found = [...new Set(values)].slice(1).map((value) => ({ value, seat: 0 }));
  const state = { ...dealt, found, turns: players.map((_, seat) => (seat === 0 ? found.length : 0)) };
  const cards = { first: 0, second: values.lastIndexOf(values[0]) };
  const turn = (page, which) => card(page, cards[which]).click();
  return {
    save: save('last-pair', players, { game: 'memory', revision: 7, state }),
    turn,
    async finish(page) {
      await turn(page, 'first');
      await turn(page, 'second');
      await page.getByRole('button', { name: 'Play again' }).waitFor();
    },
  };
}
