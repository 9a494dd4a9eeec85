import Papa from 'papaparse';
import { ALL_GAMES, readHistory } from '../storage/results.ts';
import { read } from '../storage/database.ts';
import type { Profile, Result } from '../storage/schema.ts';
import { localDay, localTime } from '../lib/dates.ts';
import type { GameCard } from '../match/card.ts';
import { variantName } from './scoring.ts';
import { text as screenText } from './screen/text.ts';
import { text } from './text.ts';

type Row = (string | number)[];

/** Without it, Excel reads UTF-8 as the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Papa's own pattern misses text with a line break in it, and a formula after a space. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;
const RESULTS_AT_A_TIME = 250;

function rowsOf(result: Result, player: Profile, cards: GameCard[]): Row[] {
  const card = cards.find(({ id }) => id === result.game);
  const own = result.seats.find(({ profileId }) => profileId === player.id);
  if (!card || !own) return [];
  const rival = result.seats.find((seat) => seat !== own);
  return [
    [
      localTime(result.endedAt),
      player.name,
      card.title(),
      variantName(result.game, result.variant, result.title),
      text.outcomes[own.outcome],
      result.ending,
      own.score,
      rival?.name ?? '',
      rival?.score ?? '',
      Math.round(result.playedMs / 1000),
      own.rolls.length,
      own.answers.length,
      own.answers.filter(({ right }) => right).length,
    ],
  ];
}

function linesOf(rows: Row[]): string {
  return rows.length > 0 ? `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n` : '';
}

/** A player's results in these games, newest first. It reads a page at a time, so the screen stays alive. */
export async function resultsFile(player: Profile, cards: GameCard[], now: number): Promise<File> {
  const parts = [BYTE_ORDER_MARK, linesOf([screenText.csv.columns])];
  let after: string | undefined;
  do {
    const page = await read((tables) => readHistory(tables, player.id, ALL_GAMES, RESULTS_AT_A_TIME, after));
    parts.push(linesOf(page.results.flatMap((result) => rowsOf(result, player, cards))));
    after = page.next;
  } while (after);
  return new File(parts, `pocket-playroom-results-${localDay(now)}.csv`, { type: 'text/csv' });
}
