import type { PracticeOptions } from '../../../machines/practice/state.ts';
import { formatList } from '../../i18n/format.ts';
import { freshSeed } from '../../lib/seed.ts';
import type { GameTile } from '../../match/tile.ts';
import { CannotStart } from '../../match/game.ts';
import { learningOf, setTablesFor } from '../../match/learning.ts';
import { profileSeat } from '../../match/seating.ts';
import { readAttempts, type Attempts } from '../../progress/attempts.ts';
import { read } from '../../storage/database.ts';
import type { Profile } from '../../storage/schema.ts';
import { quizGamesAmong, type Kind } from './kinds.ts';
import { planFacts } from './plan-facts.ts';
import type { Recall } from './schedule.ts';
import { t } from './text.ts';

/** What the child asks for. */
interface Wish {
  kind: Kind;
  tables: number[];
}

/** A first round has no tries to replay, so it does without the download. */
async function recallFor(attempts: Attempts, now: number): Promise<Recall> {
  return attempts.size > 0 ? (await import('./recall.ts')).recallAt(now) : () => 0;
}

async function plan(wish: Wish, player: Profile, games: GameTile[], seed: number): Promise<PracticeOptions> {
  const now = Date.now();
  const attemptsIn = (some: GameTile[], subject: 'facts' | 'quiz'): Promise<Attempts> =>
    read((tables) => readAttempts(tables, player.id, subject, some, now));
  if (wish.kind === 'quiz') {
    const { planQuiz } = await import('./on-demand.ts');
    const attempts = await attemptsIn(games, 'quiz');
    return planQuiz(player, attempts, await recallFor(attempts, now), seed);
  }

  const setTables = setTablesFor([profileSeat(player)]);
  const tables = setTables.length > 0 ? setTables : wish.tables;
  if (wish.kind === 'clock') {
    const { planClock } = await import('./on-demand.ts');
    return planClock(tables, { seconds: learningOf(player).answerSeconds }, seed);
  }

  const otherGames = games.filter(({ isRevision }) => !isRevision);
  const [attempts, inGames] = await Promise.all([
    attemptsIn(games, 'facts'),
    attemptsIn(otherGames, 'facts'),
  ]);
  const recall = await recallFor(attempts, now);
  return planFacts(tables, { attempts, metInGames: new Set(inGames.keys()), recall }, seed);
}

/** Plans a round from the latest answers in every game that teaches its subject, and from what a grown-up has set. */
export async function planRound(
  wish: Wish,
  player: Profile,
  games: GameTile[],
  seed = freshSeed(),
): Promise<PracticeOptions> {
  const options = await plan(wish, player, games, seed).catch((cause: unknown) => {
    throw new CannotStart(t('setup.notLoaded'), { cause });
  });
  if (options.cards.length > 0) return options;
  const titles = quizGamesAmong(games, player).map(({ title }) => title());
  throw new CannotStart(t('setup.noQuestions', { game: formatList(titles, 'disjunction') }));
}
