import * as v from 'valibot';
import { faceSchema, listOf, randomSchema, saveParser, seatSchema, wholeNumber } from '../shared/save.ts';
import { GOALS, isForfeit, MAX_SEATS, MIN_SEATS, winnerOf, type PigState } from './rules.ts';

const facesSchema = v.pipe(
  v.array(faceSchema),
  v.check((faces) => !isForfeit(faces.slice(0, -1)), 'A turn goes on after a 1'),
);

function stopsAtTheWin(state: PigState): boolean {
  const turns = state.faces.length > 0 ? state.turns : state.turns.slice(0, -1);
  return winnerOf({ ...state, turns }) === null;
}

export const parse = saveParser<PigState>({
  1: v.pipe(
    v.object({
      options: v.object({ goal: v.picklist(GOALS), coach: v.boolean() }),
      seats: listOf(seatSchema, MIN_SEATS, MAX_SEATS),
      starter: wholeNumber(),
      random: randomSchema,
      turns: v.array(v.pipe(facesSchema, v.minLength(1))),
      faces: facesSchema,
    }),
    v.check(({ starter, seats }) => starter < seats.length, 'The starter has no seat'),
    v.check(stopsAtTheWin, 'Play goes on after the win'),
  ),
});
