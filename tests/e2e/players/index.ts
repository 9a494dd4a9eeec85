import { GAMES } from '../../games.ts';
import { button, match } from '../app.ts';

/** For each game, the file of its name here: it exports `move`, and `shorten` if choices can make a match short. */
export const PLAYERS = Object.fromEntries(
  await Promise.all(GAMES.map(async (game) => [game, await import(`./${game}.ts`)])),
);

export async function startShortMatch(page, game) {
  await page.goto(`./#/${game}`);
  await PLAYERS[game].shorten?.(page);
  await button(page, 'Start').click();
  await match(page).waitFor();
}

export async function playToTheEnd(page, game) {
  while (await PLAYERS[game].move(page));
  await button(page, 'Play again').waitFor();
}
