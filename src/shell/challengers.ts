import type { AnyChallenger, Challengers } from '../challenges/challenger.ts';

const found = import.meta.glob<AnyChallenger>('../games/*/challenge.ts', { import: 'challenger' });

/** Only some games have one. */
export const CHALLENGERS: Challengers = new Map(
  Object.entries(found).map(([path, load]) => [path.split('/')[2] ?? '', load]),
);
