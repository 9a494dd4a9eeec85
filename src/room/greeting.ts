import { fits } from '../lib/shape.ts';
import { readLocal, writeLocal } from '../storage/local.ts';
import type { Profile } from '../storage/schema.ts';

// Opening a large database takes the browser a while, so home greets the player from a copy. boot.js reads it too.

export type Greeting = Pick<Profile, 'id' | 'name' | 'avatar' | 'age' | 'hiddenGames'>;

const KEY = 'greeting';

export function rememberGreeting(player: Profile | undefined): void {
  const { id, name, avatar, age, hiddenGames } = player ?? {};
  writeLocal(KEY, player ? { id, name, avatar, age, hiddenGames } : null);
}

export function storedGreeting(): Greeting | undefined {
  const greeting = readLocal(KEY);
  return fits(greeting, { id: 'string', name: 'string', avatar: 'string' })
    ? (greeting as Greeting)
    : undefined;
}

export function lastGreeting(playerId: string | null): Greeting | undefined {
  const greeting = playerId ? storedGreeting() : undefined;
  return greeting?.id === playerId ? greeting : undefined;
}
