import { factItem, questionItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';

export const START = Date.UTC(2025, 0, 1);

export const profile = (id, name = id, more = {}) => ({
  id,
  name,
  avatar: 'fox',
  createdAt: START,
  updatedAt: START,
  choices: {},
  fixedLevels: {},
  ...more,
});

export const seatOf = ({ id, name, avatar }) => ({ kind: 'person', name, avatar, profileId: id });

const ROBOT = { kind: 'computer', name: '', avatar: 'robot', profileId: null, level: 'steady' };

const BLANK = { outcome: 'completed', score: 1, rolls: [], answers: [], counts: {} };

export const result = (id, players, more = {}) => ({
  id,
  game: 'trivia',
  endedAt: START,
  playedMs: 60_000,
  ending: 'finished',
  variant: 'space',
  title: 'Space',
  seats: players.map((player) => ({
    ...seatOf(player),
    ...BLANK,
    rolls: [[2, 3]],
    answers: [{ item: factItem(2, 3), right: true }],
  })),
  ...more,
});

export const save = (matchId, players, more = {}) => ({
  profileId: players[0].id,
  game: 'pig',
  matchId,
  revision: 1,
  writer: 'sitting',
  version: 1,
  state: { seats: players.map(seatOf), anything: [1, { goes: null }] },
  playedMs: 1000,
  savedAt: START,
  ...more,
});

export const deck = (id, category, updatedAt = START) => ({
  id,
  updatedAt,
  version: 1,
  category,
  questions: [{ question: '2 + 2?', options: ['4', '5'], answer: '4' }],
});

export const task = (id, more = {}) => ({ id, setAt: START, tables: [7], children: 'everyone', ...more });

export const score = (id, more = {}) => ({
  id,
  name: 'Cy',
  deck: 'Space',
  score: 3,
  total: 5,
  playedAt: '2025-01-01T00:00:00.000Z',
  ...more,
});

export const backupOf = (parts) => ({
  version: 1,
  profiles: [],
  results: [],
  saves: [],
  decks: [],
  ...parts,
});

/** Results of all five games, about as long as real ones, shared out among these players. */
export function realisticResults(count, players) {
  let state = 1;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const throws = (times, dice) => range(times).map(() => range(dice).map(() => 1 + below(6)));
  const answer = (item) => ({ item, right: below(5) > 0 });
  const duel = (make) => [
    { outcome: 'win', ...make(true) },
    { ...ROBOT, outcome: 'loss', ...make(false) },
  ];
  const games = [
    () => ({
      game: 'array',
      ending: 'forfeits',
      variant: '10x10',
      seats: duel((isPerson) => {
        const rolls = throws(14, 2);
        const answers = isPerson ? rolls.map(([a, b]) => answer(factItem(a, b))) : [];
        return { score: below(100), rolls, answers, counts: { forfeits: 2 } };
      }),
    }),
    () => ({
      game: 'pig',
      ending: 'goal',
      variant: 'goal-100',
      seats: duel(() => ({ score: below(110), rolls: throws(45, 1), counts: { turns: 12, forfeits: 6 } })),
    }),
    () => ({
      game: 'stake',
      ending: 'cashed-out',
      variant: 'wallet',
      seats: [{ outcome: 'win', score: below(300), rolls: throws(30, 4), counts: { bets: 30, peak: 300 } }],
    }),
    () => ({
      game: 'memory',
      ending: 'cleared',
      variant: 'medium',
      seats: [{ score: 1 + below(5), counts: { turns: 14, pairs: 8 } }],
    }),
    () => {
      const answers = range(10).map(() =>
        answer(questionItem('space', { question: `Question ${below(60)}` })),
      );
      const seats = [{ score: answers.filter(({ right }) => right).length, answers }];
      return { game: 'trivia', ending: 'finished', variant: 'space', title: 'Space', seats };
    },
  ];
  return range(count).map((index) => {
    const played = games[index % games.length]();
    const sitter = seatOf(players[below(players.length)]);
    return {
      ...played,
      id: range(3)
        .map(() =>
          below(2 ** 31)
            .toString(36)
            .padStart(7, '0'),
        )
        .join(''),
      endedAt: START + index * 60_000,
      playedMs: 120_000 + below(60_000),
      seats: played.seats.map((seat) => ({ ...sitter, ...BLANK, ...seat })),
    };
  });
}
