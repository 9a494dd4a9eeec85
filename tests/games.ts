import { readdirSync } from 'node:fs';

/** Every game's id. A game is a folder, so no test keeps a list. */
export const GAMES = readdirSync('src/games');
