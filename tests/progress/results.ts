import { factItem, questionItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import { groupBy } from '../../src/lib/group-by.ts';
import { dayKeys, historyLine } from '../../src/storage/results.ts';
import { buildTotals } from '../../src/storage/totals.ts';
import { chooser } from '../machines/table.ts';

export const DAY = 86_400_000;
export const START = Date.UTC(2025, 0, 1, 12);

/** One player's result. `seat` and the other keys replace the defaults. */
export function resultOf(profileId, index, game, { seat, rival, ...rest } = {}) {
  const blank = { avatar: 'fox', rolls: [], answers: [], counts: {}, score: 0 };
  return {
    id: `${profileId}-${index}`,
    game,
    endedAt: START + index * DAY,
    playedMs: 95_000,
    ending: 'finished',
    variant: 'any',
    seats: [
      { ...blank, kind: 'person', name: 'Ada', profileId, outcome: 'completed', ...seat },
      ...(rival
        ? [{ ...blank, kind: 'computer', name: '', profileId: null, outcome: 'loss', ...rival }]
        : []),
    ],
    ...rest,
  };
}

/** A seeded history that goes round Array, Pig, Stake, Memory, Trivia and Practice. */
export function manyResults(profileId, count, { largestFactor = 6, decks = ['Animals', 'Space'] } = {}) {
  const below = chooser(count);
  const throws = (times, dice) => range(times).map(() => range(dice).map(() => below(6) + 1));
  const facts = (pairs) => pairs.map(([a, b]) => ({ item: factItem(a, b), right: below(8) > 0 }));
  const scored = (answers) => ({ answers, score: answers.filter(({ right }) => right).length });
  const makers = Object.entries({
    array() {
      const rolls = throws(8, 2);
      const seat = {
        outcome: 'win',
        score: 60 + below(30),
        rolls,
        answers: facts(rolls),
        counts: { forfeits: 1 },
      };
      return { ending: 'time', variant: 'versus-10x10', seat, rival: { score: 41 } };
    },
    pig: () => ({
      ending: 'goal',
      variant: 'goal-100',
      seat: { outcome: 'win', score: 104, rolls: throws(20, 1) },
      rival: { score: 77 },
    }),
    stake: () => ({
      ending: 'cashed-out',
      variant: 'wallet',
      seat: { outcome: 'loss', score: 80, rolls: throws(3, 4) },
    }),
    memory: (lap) => ({
      ending: 'cleared',
      variant: ['easy', 'medium', 'hard', 'insane'][lap % 4],
      seat: { score: 1 + below(5), counts: { turns: 14, pairs: 8 } },
    }),
    trivia(lap) {
      const variant = `deck-${lap % decks.length}`;
      const answers = range(10).map((index) => ({
        item: questionItem(variant, { question: `${index}?` }),
        right: below(4) > 0,
      }));
      return { variant, title: decks[lap % decks.length], seat: scored(answers) };
    },
    practice: () => ({
      ending: 'practised',
      variant: 'facts',
      seat: scored(facts(range(8).map(() => [1 + below(largestFactor), 1 + below(largestFactor)]))),
    }),
  });
  return range(count).map((index) => {
    const [game, make] = makers[index % makers.length];
    return resultOf(profileId, index, game, make(Math.floor(index / makers.length)));
  });
}

/** The `[key, row]` pairs that finishing these results would have stored, by store. */
export function rowsFor(profileId, results) {
  const games = [...new Set(results.map(({ game }) => game))];
  const lines = results.flatMap((result) =>
    dayKeys(profileId, result).map((key) => [key, historyLine(result)]),
  );
  return {
    results: results.map((result) => [result.id, result]),
    history: [...groupBy(lines, ([key]) => key)].map(([key, day]) => [
      key,
      day.map(([, line]) => line).sort(),
    ]),
    totals: games.map((game) => [
      `${profileId}/${game}`,
      buildTotals(
        profileId,
        results.filter((result) => result.game === game),
        [],
      ),
    ]),
  };
}
