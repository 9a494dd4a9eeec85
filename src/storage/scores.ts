import { endingRules } from './ending-rules.ts';
import type { GameRules, Result, Score } from './schema.ts';
import { descending, listRows, type Tables } from './tables.ts';

/** Best share first, then the longer round, then the more recent. */
export function rankingKey({ id, score, total, playedAt }: Score): string {
  return [...[(1e9 * score) / total, total, Date.parse(playedAt)].map(descending), id].join('/');
}

export function putScore(tables: Tables, score: Score): void {
  tables.put('scores', score.id, score);
  tables.put('ranking', rankingKey(score), score.id);
}

/** The first seat's line has the result's own id. */
export function scoreId(resultId: string, seat: number): string {
  return seat === 0 ? resultId : `${resultId}-seat${seat}`;
}

export function resultIdOfScore(id: string): string {
  return id.replace(/-seat\d$/, '');
}

/** A result with a ranked ending has a line in the score table for each player. Their guests have none. */
export function scoresOf(result: Result, games: GameRules[]): Score[] {
  const { id, title = '', endedAt, seats } = result;
  if (!endingRules(result, games).isRanked) return [];
  const playedAt = new Date(endedAt).toISOString();
  return seats.flatMap(({ name, score, answers, profileId }, seat) =>
    answers.length > 0 && (profileId !== null || seats.length === 1)
      ? { id: scoreId(id, seat), name, deck: title, score, total: answers.length, playedAt, profileId }
      : [],
  );
}

/** The top of the score table. It costs the same however many scores there are. */
export async function readBestScores(tables: Tables, limit: number): Promise<Score[]> {
  const ids = await listRows(tables, 'ranking', { limit });
  const scores = await Promise.all(ids.map((id) => tables.get('scores', id)));
  return scores.filter((score) => score !== undefined);
}
