import { withMostSquares, withTables } from '../../machines/array/options.ts';
import { seedRandom } from '../../machines/shared/random.ts';
import { roundOptions } from '../../machines/trivia/rules.ts';
import { choosePictures } from '../../src/games/memory/deck-pictures.ts';
import { planClock } from '../../src/games/practice/plan-clock.ts';
import { profile, seatOf } from '../backup/samples.ts';
import { builtInDeck } from '../decks/built-in.ts';
import { arrayOptions } from '../machines/array-solo.ts';
import { computer } from '../machines/table.ts';
import { LOGICS, playOut } from './play.ts';

export const SENDER = profile('sender-id', 'Wilhelmina');
const SISTER = seatOf(profile('sister-id', 'Ottoline'));

const GRID = arrayOptions();

export const OWN_DECK = {
  id: 'own',
  updatedAt: 0,
  version: 2,
  category: 'Our street',
  questions: [1, 2, 3, 4, 5, 6].map((number) => ({
    question: `Who lives at number ${number}?`,
    options: ['A cat', 'A dog', 'A hen', 'Nobody'],
    answer: 'A cat',
  })),
};

const cards = (level, theme) => ({ level, theme, peekMs: 1200 });
const quiz = (id, length, ...levels) =>
  roundOptions(
    id,
    id === OWN_DECK.id ? OWN_DECK : builtInDeck(id),
    length,
    levels.map((level) => ({ level })),
  );

function deckCards(id, seed) {
  const { category: name, questions } = builtInDeck(id);
  const pictures = choosePictures(questions, seedRandom(seed, 'pictures'));
  return { ...cards('medium', 'animals'), deck: { id, name, cover: pictures[0], pictures } };
}

/** Each kind of match that can be sent: its game, its options for a seed, and the seats before and after the sender's. */
export const MATCHES = {
  'Array, alone': { game: 'array', options: () => GRID },
  'Array, against the computer': { game: 'array', options: () => GRID, after: [computer('easy')] },
  'Array, from the second seat': {
    game: 'array',
    options: () => withMostSquares({ ...GRID, rows: 6, columns: 14, seconds: 90, asksProduct: false }),
    before: [SISTER],
  },
  'Array, with tables': { game: 'array', options: () => withTables(GRID, [4, 7, 12]) },
  Memory: { game: 'memory', options: () => cards('hard', 'sea') },
  'Memory, with sums and a friend': {
    game: 'memory',
    options: () => cards('insane', 'times'),
    after: [SISTER],
  },
  'Memory, with a deck': { game: 'memory', options: (seed) => deckCards('picture-everyday', seed) },
  'Beat the clock': { game: 'practice', options: (seed) => planClock([], { seconds: 6 }, seed) },
  'Beat the clock, with tables': {
    game: 'practice',
    options: (seed) => planClock([7, 8], { seconds: 6 }, seed),
  },
  Trivia: { game: 'trivia', options: () => quiz('space', 'short', 'all') },
  'Trivia, with pictures': { game: 'trivia', options: () => quiz('picture-counting', 'five', 1) },
  'Trivia, from the second seat': {
    game: 'trivia',
    options: () => quiz('animals', 'short', 3, 2),
    before: [SISTER],
  },
  'Trivia, with an own deck': { game: 'trivia', options: () => quiz('own', 'five', 'all'), hasNoCode: true },
};

/** The sender's part in one of them, played to its end. */
export function finished(kind, seed = 5, sender = SENDER) {
  const { game, options, before = [], after = [] } = MATCHES[kind];
  const seats = [...before, seatOf(sender), ...after];
  const seat = before.length;
  const dealt = LOGICS[game].begin(options(seed), seats, seed, seed % seats.length);
  return { game, seat, seed, ...playOut(game, dealt, { whim: seed, seat }) };
}
