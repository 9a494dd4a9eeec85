import { cardInPlay, itemOf } from '../../machines/practice/cards.ts';
import { practiceLogic } from '../../machines/practice/logic.ts';
import { planClock } from '../../src/games/practice/plan-clock.ts';
import { planFacts } from '../../src/games/practice/plan-facts.ts';
import { recallAt } from '../../src/games/practice/recall.ts';
import { mergeAttempts } from '../../src/progress/attempts.ts';
import { buildTotals, emptyTotals } from '../../src/storage/totals.ts';
import { chooser, person, sitDown } from '../machines/table.ts';
import { DAY, resultOf, START } from './results.ts';

const LESSON_MS = 4000;

/**
 * A model child, who plays through the real planner, machine and totals. `percentRight(fact, lessons)` is what they
 * know, given the smaller factor first and how many times they have been shown the answer.
 */
export function modelChild({ percentRight, seed = 1, seconds = 4, gap = DAY }) {
  const below = chooser(seed);
  const lessons = new Map();
  let totals = emptyTotals();
  let played = 0;
  const now = () => START + played * gap;
  const attempts = () => mergeAttempts([totals], now());

  /** Every question asked, at any try. */
  function play(options) {
    const table = sitDown(practiceLogic, practiceLogic.begin(options, [person('Ada')], seed, 0));
    const asked = [];
    while (table.snapshot().status !== 'done') {
      const card = cardInPlay(table.snapshot().context);
      const [a, b] = card.factors;
      const item = itemOf(card);
      const fact = card.factors.toSorted((x, y) => x - y);
      const right = below(100) < percentRight(fact, lessons.get(item) ?? 0);
      asked.push({ ...card, item, fact, right });
      table.send({ type: 'TICK', ms: seconds * 1000 });
      table.send({ type: 'ANSWER', given: (card.form ? b : a * b) + Number(!right) });
      if (!right) lessons.set(item, (lessons.get(item) ?? 0) + 1);
      if (['reviewing', 'breathing'].includes(table.snapshot().value))
        table.send({ type: 'TICK', ms: LESSON_MS });
      if (table.snapshot().value === 'reviewing') table.send({ type: 'CONTINUE' });
    }
    const [seat] = practiceLogic.summarise(table.snapshot().context).seats;
    totals = buildTotals('ada', [resultOf('ada', played, 'practice', { seat, endedAt: now() })], [], totals);
    played++;
    return asked;
  }

  const nextSeed = () => seed * 1000 + played;
  return {
    attempts,
    practise: (tables = []) =>
      play(
        planFacts(
          tables,
          { attempts: attempts(), metInGames: new Set(), recall: recallAt(now()) },
          nextSeed(),
        ),
      ),
    beatTheClock: () => play(planClock([], { seconds: 6 }, nextSeed())),
  };
}
