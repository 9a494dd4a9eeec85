import { readdirSync, readFileSync } from 'node:fs';
import { bestPlace } from '../../machines/array/bot.ts';
import { arrayLogic } from '../../machines/array/logic.ts';
import { gridInPlay } from '../../machines/array/rules.ts';
import { LEVELS } from '../../machines/memory/levels.ts';
import { memoryLogic } from '../../machines/memory/logic.ts';
import { pigLogic } from '../../machines/pig/logic.ts';
import { cardInPlay } from '../../machines/practice/cards.ts';
import { practiceLogic } from '../../machines/practice/logic.ts';
import { range } from '../../machines/shared/list.ts';
import { TIMES_TABLES } from '../../machines/shared/times-tables.ts';
import { stakeLogic } from '../../machines/stake/logic.ts';
import { triviaLogic } from '../../machines/trivia/logic.ts';
import { currentQuestion, roundOptions } from '../../machines/trivia/rules.ts';
import { planFacts } from '../../src/games/practice/plan-facts.ts';
import { arrayOptions } from '../machines/array-solo.ts';
import { computer, person, sitDown } from '../machines/table.ts';

export const ADA = person('Ada');

/** A good player's next event in each game. */
const MOVES = {
  array({ value, context }) {
    if (value === 'rolling') return { type: 'ROLL' };
    if (value === 'forfeited') return { type: 'CONTINUE' };
    if (value === 'answering') return { type: 'ANSWER', product: context.dice[0] * context.dice[1] };
    if (context.marks.length > 0) return { type: 'SUBMIT' };
    const { row, column, height, width } = bestPlace(gridInPlay(context), context.dice);
    const from = row * context.options.columns + column;
    return { type: 'DRAG', from, to: from + (height - 1) * context.options.columns + width - 1 };
  },
  memory({ context: { cards, up, found } }) {
    const wanted = cards[up[0]] ?? cards.find((card) => !found.some(({ value }) => value === card.value));
    return {
      type: 'FLIP',
      index: cards.findIndex(({ value }, index) => value === wanted.value && index !== up[0]),
    };
  },
  pig(snapshot) {
    if (snapshot.matches('forfeited')) return { type: 'CONTINUE' };
    return { type: snapshot.context.faces.length >= 4 ? 'HOLD' : 'ROLL' };
  },
  practice({ value, context }) {
    if (value === 'reviewing') return { type: 'CONTINUE' };
    const [a, b] = cardInPlay(context).factors;
    return { type: 'ANSWER', given: a * b };
  },
  stake: ({ context }) =>
    context.bets.length < 3 ? { type: 'GO', wager: '1', alike: 2 } : { type: 'CASH_OUT' },
  trivia(snapshot) {
    if (!snapshot.matches('asking')) return { type: 'NEXT' };
    const { options, answer } = currentQuestion(snapshot.context);
    return { type: 'CHOOSE', option: options.indexOf(answer) };
  },
};

/** The result of a match on the real machine. It is given up if it has not ended after `steps`. */
export function played(logic, options, seed, { rivals = [], steps = 5000, move = MOVES[logic.id] } = {}) {
  const seats = [ADA, ...rivals];
  const table = sitDown(logic, logic.begin(options, seats, seed, 0));
  for (let step = 0; step < steps && table.snapshot().status !== 'done'; step++) {
    if (!table.wait()) table.send(move(table.snapshot()));
  }
  const summary = logic.summarise(table.snapshot().context);
  const merged = summary.seats.map((seat, index) => ({ ...seats[index], ...seat }));
  return { ...summary, game: logic.id, endedAt: seed, seats: merged };
}

export const memoryOptions = (level) => ({ level, theme: 'animals', peekMs: 900 });

function wholeDeck(file) {
  const deck = JSON.parse(readFileSync(`public/decks/${file}`, 'utf8'));
  return roundOptions(file.replace('.json', ''), deck, 'whole', [{ level: 2 }]);
}

const NEWCOMER = { attempts: new Map(), metInGames: new Set(), now: 0 };

/** Seeded good play at every game, level, deck and table. */
export function longCareer(steps) {
  const each = (logic, choices, rounds, setUp) =>
    choices.flatMap((choice, index) =>
      range(rounds).map((round) => {
        const seed = index * 100 + round;
        const [options, ...rivals] = setUp(choice, seed);
        return played(logic, options, seed, { rivals, steps });
      }),
    );
  const decks = readdirSync('public/decks').filter((file) => file.endsWith('.json'));
  return [
    ...each(arrayLogic, ['easy', 'medium', 'hard'], 5, (level) => [arrayOptions(), computer(level)]),
    ...each(arrayLogic, ['solo'], 8, () => [arrayOptions()]),
    ...each(pigLogic, ['easy', 'steady', 'perfect'], 6, (level) => [
      { goal: 30, coach: false },
      computer(level),
    ]),
    ...each(stakeLogic, ['wallet'], 1, () => [{}]),
    ...each(memoryLogic, LEVELS, 4, (level) => [memoryOptions(level)]),
    ...each(triviaLogic, decks, 1, (file) => [wholeDeck(file)]),
    ...each(practiceLogic, TIMES_TABLES, 3, (table, seed) => [planFacts([table], NEWCOMER, seed)]),
  ];
}
