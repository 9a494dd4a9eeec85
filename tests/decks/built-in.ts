import { readFileSync } from 'node:fs';

export const builtInDeck = (id) => JSON.parse(readFileSync(`public/decks/${id}.json`, 'utf8'));
