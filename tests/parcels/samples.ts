import { readFileSync } from 'node:fs';
import { factItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import { problemBehind } from '../../src/parcels/problem.ts';
import { waysToSend } from '../../src/parcels/ways.ts';
import { profile, realisticResults, seatOf, START } from '../backup/samples.ts';
import { chooser } from '../machines/table.ts';

export const BASE = 'https://example.org/playroom/';

export const linkTo = (parcel, base) => waysToSend(parcel, base).link;

const DAY = 86_400_000;
const NAMES = ['Amara', 'Ben', 'Chloé', 'Dmitri', 'Eun-ji'];

const idFrom = (below) =>
  range(21)
    .map(() => below(36).toString(36))
    .join('');

/** Text that deflate can shrink by only a quarter. */
export function noise(length, seed = 1) {
  const below = chooser(seed);
  return Buffer.from(range(Math.ceil(length * 0.75)).map(() => below(256))).toString('base64');
}

/** A built-in deck's questions, with their explanations, as a deck of the user's own. */
export function deckParcel(name = 'space', questionCount = 30) {
  const deck = JSON.parse(readFileSync(`public/decks/${name}.json`, 'utf8'));
  const questions = deck.questions.slice(0, questionCount);
  const row = { ...deck, id: `my-${name}`, updatedAt: START, category: `Our ${name} quiz`, questions };
  return { kind: 'deck', body: { decks: [row] } };
}

/** Five children for five days. Each day has two rounds of 20 timed facts, and two other games. */
export function weekParcel() {
  const below = chooser(7);
  const profiles = NAMES.map((name) => profile(idFrom(below), name));
  const otherGames = realisticResults(50, profiles);

  function practice() {
    const answers = range(20).map(() => ({
      item: factItem(2 + below(11), 2 + below(11)),
      right: below(5) > 0,
      ms: 900 + below(8000),
    }));
    const score = answers.filter(({ right }) => right).length;
    const seats = [{ outcome: 'completed', score, rolls: [], answers, counts: {} }];
    return { game: 'practice', ending: 'practised', variant: 'facts', seats };
  }

  const results = range(5).flatMap((day) =>
    profiles.flatMap((child) =>
      [practice(), practice(), otherGames.pop(), otherGames.pop()].map(
        ({ seats: [own, ...others], ...match }) => ({
          ...match,
          id: idFrom(below),
          endedAt: START + day * DAY + below(DAY / 4),
          playedMs: 60_000 + below(180_000),
          trail: [[idFrom(below), 20 + below(40)]],
          seats: [{ ...own, ...seatOf(child) }, ...others],
        }),
      ),
    ),
  );
  return { kind: 'results', body: { profiles, results } };
}

/** Why reading is refused. */
export async function problemOf(read) {
  try {
    await read();
  } catch (error) {
    return problemBehind(error);
  }
}
