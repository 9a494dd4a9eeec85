import { arrayLogic } from '../../machines/array/logic.ts';
import { placesFor, squaresOf } from '../../machines/array/grid.ts';
import { gridInPlay, productOf } from '../../machines/array/rules.ts';
import { memoryLogic } from '../../machines/memory/logic.ts';
import { isFaceDown } from '../../machines/memory/rules.ts';
import { cardInPlay } from '../../machines/practice/cards.ts';
import { practiceLogic } from '../../machines/practice/logic.ts';
import { triviaLogic } from '../../machines/trivia/logic.ts';
import { currentQuestion, turnOf } from '../../machines/trivia/rules.ts';
import { chooser, sitDown } from '../machines/table.ts';

export const LOGICS = {
  array: arrayLogic,
  memory: memoryLogic,
  practice: practiceLogic,
  trivia: triviaLogic,
};

/** By game, the events of one careless move. */
const MOVES = {
  array({ value, context: state }, below) {
    if (value === 'rolling') return [{ type: 'ROLL' }];
    if (value === 'forfeited') return [{ type: 'CONTINUE' }];
    if (value === 'answering') return [{ type: 'ANSWER', product: productOf(state) + below(2) }];
    const places = placesFor(gridInPlay(state), state.dice);
    const squares = squaresOf(places[below(Math.min(places.length, 3))], state.options.columns);
    const mark = { type: 'DRAG', from: squares[0], to: squares.at(-1) };
    return [squares.length > 1 ? mark : { type: 'TOGGLE', square: squares[0] }, { type: 'SUBMIT' }];
  },
  memory({ context: state }, below) {
    const down = [...state.cards.keys()].filter((index) => isFaceDown(state, index));
    const twin = down.find((index) => state.cards[index].value === state.cards[state.up[0]]?.value);
    return [{ type: 'FLIP', index: (below(2) ? twin : undefined) ?? down[below(down.length)] }];
  },
  practice({ value, context: state }, below) {
    const [a, b] = cardInPlay(state).factors;
    return [
      value === 'asking'
        ? { type: 'ANSWER', given: a * b + Number(below(4) === 0) }
        : { type: 'TICK', ms: 2000 },
    ];
  },
  trivia: ({ value, context: state }, below) => [
    value === 'asking' ? { type: 'CHOOSE', option: below(state.shown.length) } : { type: 'NEXT' },
  ],
};

/** By game, what one seat has been given so far, as a list of strings. `before` is that list a move ago. */
const GIVEN = {
  array: ({ context }, seat) => context.players[seat].rolls.map((dice) => dice.join('×')),
  memory: ({ context: { cards, options } }) =>
    cards.map(
      ({ value, parts }) => options.deck?.pictures[value].description ?? (parts.join('·') || String(value)),
    ),
  practice: ({ context }) => context.cards.map(({ factors }) => factors.join('×')),
  trivia({ value, context }, seat, before) {
    if (value !== 'asking' || turnOf(context).seat !== seat) return before;
    const { question, options } = currentQuestion(context);
    return [...before, [question, ...options].join(' | ')];
  },
};

/** Plays a match to its end. `whim` seeds the moves, and `given` is the rolls, cards or questions that the seat had. */
export function playOut(game, dealt, { whim = 0, seat = 0 } = {}) {
  const table = sitDown(LOGICS[game], dealt);
  const below = chooser(whim);
  let given = [];
  for (;;) {
    table.settle();
    const snapshot = table.snapshot();
    given = GIVEN[game](snapshot, seat, given);
    if (snapshot.status === 'done') return { state: snapshot.context, given };
    for (const event of MOVES[game](snapshot, below)) table.send(event);
  }
}
