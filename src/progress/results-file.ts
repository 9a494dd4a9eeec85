import { sum } from '../../machines/shared/list.ts';
import { ABANDONED, rollCount } from '../../machines/shared/summary.ts';
import { ALL_GAMES, readHistory } from '../storage/results.ts';
import { read } from '../storage/database.ts';
import { playerKey, type Profile, type Result } from '../storage/schema.ts';
import { listRows } from '../storage/tables.ts';
import { matchesIn } from '../storage/totals.ts';
import { localTime } from '../lib/dates.ts';
import type { GameCard } from '../match/card.ts';
import { csvFile, linesOf, plain } from './csv-file.ts';
import { endingOf, secondsPlayed, sidesOf, variantName } from './scoring.ts';
import { t as screenText } from './screen/text.ts';
import { t } from './text.ts';

type Row = Record<(typeof COLUMNS)[number], string | number>;

const RESULTS_AT_A_TIME = 250;

const COLUMNS = [
  'date',
  'player',
  'game',
  'variant',
  'outcome',
  'ending',
  'score',
  'rival',
  'rivalScore',
  'seconds',
  'rolls',
  'questions',
  'right',
] as const;

/** An ending that this version does not know keeps the word that it came with. */
function endingName(card: GameCard, result: Result): string {
  if (result.ending === ABANDONED) return t('outcome.abandoned');
  const ending = endingOf(card, result);
  return ending?.nameOfOne?.() ?? ending?.name() ?? result.ending;
}

function rowOf(result: Result, player: Profile, cards: GameCard[]): Row | undefined {
  const card = cards.find(({ id }) => id === result.game);
  const sides = sidesOf(result, player.id);
  if (!card || !sides) return undefined;
  const { own, others } = sides;
  // At a larger table, the one to beat.
  const [rival] = [...others].sort((a, b) => b.score - a.score);
  return {
    date: localTime(result.endedAt),
    player: player.name,
    game: card.title(),
    variant: result.title
      ? variantName(card, result.variant, result.title)
      : plain(variantName(card, result.variant)),
    outcome: t(`outcome.${own.outcome}`),
    ending: endingName(card, result),
    score: own.score,
    rival: rival?.name ?? '',
    rivalScore: rival?.score ?? '',
    seconds: secondsPlayed(result),
    rolls: rollCount(own),
    questions: own.answers.length,
    right: own.answers.filter(({ right }) => right).length,
  };
}

/** A player's results in these games, newest first. It reads a page at a time, so the screen stays alive. */
export async function resultsFile(
  player: Profile,
  cards: GameCard[],
  now: number,
  onProgress: (done: number) => void = () => {},
): Promise<File> {
  const totals = await read((tables) => listRows(tables, 'totals', { prefix: playerKey(player.id, '') }));
  const expected = sum(totals.map(({ tally }) => matchesIn(tally)));
  let written = 0;
  const parts = [linesOf([COLUMNS.map((column) => screenText(`csv.column.${column}`))])];
  let after: string | undefined;
  do {
    const page = await read((tables) => readHistory(tables, player.id, ALL_GAMES, RESULTS_AT_A_TIME, after));
    const rows = page.results.flatMap((result) => rowOf(result, player, cards) ?? []);
    parts.push(linesOf(rows.map((row) => COLUMNS.map((column) => row[column]))));
    after = page.next;
    written += page.results.length;
    onProgress(written / Math.max(expected, written, 1));
  } while (after);
  return csvFile(parts, 'results', now);
}
