import { readFileSync } from 'node:fs';
import { vi } from 'vitest';

// Importing this gives a test the built-in decks, as the build lists them and the server sends them.

vi.mock('virtual:decks', async () => {
  const { readdirSync } = await import('node:fs');
  const { factsOf } = await import('../../src/decks/facts.ts');
  const { builtInDeck } = await import('./built-in.ts');
  const ids = readdirSync('public/decks').map((file) => file.replace('.json', ''));
  const listings = ids.map((id) => ({ id, url: `decks/${id}.json`, ...factsOf(builtInDeck(id)) }));
  return { default: () => listings };
});

export const served = vi.fn(async (path) => new Response(readFileSync(`public/${path}`)));
vi.stubGlobal('fetch', served);
