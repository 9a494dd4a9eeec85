import type { Deck } from '../../../machines/shared/deck.ts';
import { at } from '../../../machines/shared/list.ts';
import type { Contestant } from '../../../machines/trivia/draw.ts';
import {
  roundOptions,
  sameRoundOptions,
  type Length,
  type TriviaOptions,
  type TriviaState,
} from '../../../machines/trivia/rules.ts';
import { loadDeck } from '../../decks/decks.ts';
import { CannotStart } from '../../match/game.ts';
import { contestantIn } from './levels.ts';
import { t } from './text.ts';

/** Undefined if the deck is gone, empty or out of reach. */
async function playableDeck(id: string): Promise<Deck | undefined> {
  const deck = await loadDeck(id).catch(() => undefined);
  return deck?.questions.length ? deck : undefined;
}

export async function planRound(
  deckId: string,
  length: Length,
  contestants: Contestant[],
): Promise<TriviaOptions> {
  const deck = await playableDeck(deckId);
  if (!deck) throw new CannotStart(t('setup.notOpened'));
  return roundOptions(deckId, deck, length, contestants);
}

function contestantsNow({ seats, round }: TriviaState): Contestant[] {
  return seats.map((seat, place) => contestantIn(seat, at(round.contestants, place).level));
}

/** Another round from the deck as it is now, or the same questions again if the deck has gone. */
export async function planAnotherRound(state: TriviaState): Promise<TriviaOptions> {
  const { deckId, length } = state.round;
  const contestants = contestantsNow(state);
  const deck = await playableDeck(deckId);
  return deck ? roundOptions(deckId, deck, length, contestants) : { ...sameRoundOptions(state), contestants };
}

/** A grown-up has fixed another level for someone since the deal, and the questions have levels. */
export function isAtWrongLevel(state: TriviaState): boolean {
  return (
    state.questions.some(({ level }) => level) &&
    contestantsNow(state).some(({ level }, seat) => level !== at(state.round.contestants, seat).level)
  );
}
