import * as v from 'valibot';
import { MAX_QUESTIONS } from '../../../machines/shared/deck.ts';
import { picturesOf } from '../../../machines/shared/pictures.ts';
import { wholeNumber } from '../../../machines/shared/save.ts';
import type { Seat } from '../../../machines/shared/seats.ts';
import { drawHands, type Contestant } from '../../../machines/trivia/draw.ts';
import { pack, roundOptions, scoreOf, turnTo, type TriviaState } from '../../../machines/trivia/rules.ts';
import type { Challenger, Rival } from '../../challenges/challenger.ts';
import { imagesFrom } from '../../challenges/photos.ts';
import { refusalByGrownUp } from '../../challenges/refusals.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { isolated } from '../../i18n/isolate.ts';
import { CannotStart } from '../../match/game.ts';
import { profileSeat } from '../../match/seating.ts';
import { card } from './card.ts';
import { dealSchema, type Deal } from './challenge-deal.ts';
import { dealOf, find, type Found } from './challenge-questions.ts';
import { codes } from './codes.ts';
import { game } from './index.ts';
import { contestantIn, fixedLevelOf, usualLevelOf } from './levels.ts';
import english from './messages/challenge.en.json' with { type: 'json' };

const t = catalogue(english);

/** Throws if a question is of a level that this child would be spared. */
function keepToLevel({ deck, asked }: Found, seat: Seat, contestant: Contestant): void {
  const fixed = fixedLevelOf(seat);
  // A deck with too few at one level makes them up from the next.
  const ownRound =
    deck.questions.length > 0 ? drawHands(deck.questions, [contestant], asked.length).flat() : [];
  const usual = new Set([undefined, fixed, ...ownRound.map(({ level }) => level)]);
  if (fixed && asked.some(({ level }) => !usual.has(level))) throw refusalByGrownUp('level', card);
  if (contestant.isUnderFive && !usual.has(3) && asked.some(({ level }) => level === 3))
    throw new CannotStart(t('forOlder'));
}

export const challenger: Challenger<Deal, Rival, TriviaState> = {
  game,
  dealSchema,
  rivalSchema: v.object({ score: wholeNumber(0, MAX_QUESTIONS) }),
  isPossible: (deal, { score }) => score <= ('asked' in deal ? deal.asked : deal.questions).length,
  codes,
  canGive: ({ state, seat }) => state.shares[seat] !== 0,
  dealOf,
  // A retry follows straight on from seeing the answers.
  rivalOf: ({ state, seat }) => (state.round.isRetry ? undefined : { score: scoreOf(state, seat) }),
  async invite(deal, player) {
    const found = await find(deal);
    const { deckId, deck } = found;
    const seat = profileSeat(player);
    const contestant = contestantIn(seat, usualLevelOf(player));
    keepToLevel(found, seat, contestant);
    const asked = found.asked.map((question) => ({ ...question, keepOrder: true }));
    return {
      choices: [isolated(deck.category), t('questions', { count: asked.length })],
      options: roundOptions(deckId, { ...deck, questions: asked }, deal.length, [contestant]),
      arrange: (dealt) => turnTo({ ...dealt, shares: [asked.length], questions: [], packs: pack(asked) }, 0),
      images: 'photos' in deal ? imagesFrom(deal.photos, asked.flatMap(picturesOf)) : undefined,
    };
  },
  scoreOf: (state) => scoreOf(state, 0),
  scoreName: (score) => card.scoreName(score, ''),
};
