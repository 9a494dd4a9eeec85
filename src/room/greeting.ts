import { readLocal, writeLocal } from '../storage/local.ts';
import type { Profile } from '../storage/schema.ts';

// Opening a large database takes the browser a while, so home greets the player from a copy.

export type Greeting = Pick<Profile, 'id' | 'name' | 'avatar'>;

const KEY = 'greeting';

export function rememberGreeting(player: Profile | undefined): void {
  writeLocal(KEY, player ? { id: player.id, name: player.name, avatar: player.avatar } : null);
}

export function lastGreeting(playerId: string | null): Greeting | undefined {
  const greeting = playerId ? (readLocal(KEY) as Greeting | null) : null;
  return greeting?.id === playerId && typeof greeting.name === 'string' ? greeting : undefined;
}
