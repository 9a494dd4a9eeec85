import { at, range } from '../../../machines/shared/list.ts';
import { CODED_SEEDS, seedRandom } from '../../../machines/shared/random.ts';
import type { Contestant } from '../../../machines/trivia/draw.ts';
import { deal, type TriviaState } from '../../../machines/trivia/rules.ts';
import type { CodeFormat } from '../../challenges/challenger.ts';
import { EDITION_CHOICES, editionAt, latestEditionOf } from '../../challenges/editions.ts';
import { refusal } from '../../challenges/refusals.ts';
import { askedOf, orderOf, type Deal } from './challenge-deal.ts';

// This format never changes, so it has lists of its own. It deals the whole match again, for everyone who sat in it,
// from an edition of the deck. No word of the deck is read.

const LENGTHS = ['five', 'short', 'whole'] as const;
const LEVELS = ['all', 1, 2, 3] as const;
const SEATS = 4;

const contestantAsNumber = ({ level, isUnderFive }: Contestant): number =>
  2 * LEVELS.indexOf(level) + Number(isUnderFive === true);

const contestantIn = (number: number): Contestant => ({
  level: at(LEVELS, Math.floor(number / 2)),
  isUnderFive: number % 2 === 1,
});

const code: CodeFormat<Deal, TriviaState> = {
  letter: 'T',
  sizes: [
    CODED_SEEDS,
    EDITION_CHOICES,
    LENGTHS.length,
    SEATS,
    SEATS,
    SEATS,
    ...range(SEATS).map(() => 2 * LEVELS.length),
  ],
  numbersFor: ({ state: { round, starter }, seat, seed }) => [
    seed,
    latestEditionOf(round.deckId),
    LENGTHS.indexOf(round.length),
    round.contestants.length - 1,
    starter,
    seat,
    ...range(SEATS).map((each) => contestantAsNumber(round.contestants[each] ?? { level: 'all' })),
  ],
  dealFor([seed = 0, edition = 0, lengthPlace = 0, lastSeat = 0, starter = 0, seat = 0, ...seated]) {
    if (starter > lastSeat || seat > lastSeat) throw refusal('slip');
    const { deckId, questions } = editionAt(edition);
    // Each option is its own place in the deck.
    const pool = questions.map(({ id, level, shuffledOptions }) => {
      return { id, level, question: '', options: range(shuffledOptions).map(String), answer: '' };
    });
    const length = at(LENGTHS, lengthPlace);
    const contestants = seated.slice(0, lastSeat + 1).map(contestantIn);
    const match = deal({ deckId, category: '', length, contestants, pool }, [], seedRandom(seed), starter);
    const asked = askedOf(match, seat).map(({ id = '', options }) => ({
      id,
      order: orderOf(options.map(Number)),
    }));
    return { length, deckId, asked };
  },
};

export const codes = [code];
