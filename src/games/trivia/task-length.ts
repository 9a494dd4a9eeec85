/** Up to this size, a deck is a quiz that was written to be asked. A larger one is a bank to draw from. */
const LARGEST_ASKED_WHOLE = 50;
const DRAWN_FROM_A_BANK = 30;

export const questionsFrom = (deckSize: number): number =>
  deckSize > LARGEST_ASKED_WHOLE ? DRAWN_FROM_A_BANK : deckSize;
