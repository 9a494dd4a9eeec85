import type { VNode } from 'preact';
import { sum } from '../../machines/shared/list.ts';
import { isolated } from '../i18n/format.ts';
import { readHistory } from '../storage/results.ts';
import type { Profile, Result } from '../storage/schema.ts';
import { listRows, type Tables } from '../storage/tables.ts';
import { countOf, readTotals } from '../storage/totals.ts';
import { useStored } from '../storage/useStored.ts';
import type { GameCard } from '../match/card.ts';
import { Leaderboard, type Standing } from './Leaderboard.tsx';
import { ResultList } from './ResultList.tsx';
import { RollChart } from './RollChart.tsx';
import { t } from './text.ts';

interface RecordData {
  standings: Standing[];
  lastThree: Result[];
  faces: number[];
}

async function readRecord(tables: Tables, player: Profile, game: string): Promise<RecordData> {
  const { tally, rivals, faces } = await readTotals(tables, player.id, game);
  const family = (await listRows(tables, 'profiles')).filter(({ id }) => id !== player.id);
  const note = t('rivalOf', { name: isolated(player.name) });
  const others: Standing[] = [
    ...(await Promise.all(
      family.map(async (profile) => ({
        ...profile,
        tally: (await readTotals(tables, profile.id, game)).tally,
      })),
    )),
    { name: t('computer'), avatar: 'robot', note, tally: rivals.computer },
    { name: t('guests'), avatar: 'guest', note, tally: rivals.guest },
  ];
  return {
    standings: [{ ...player, tally }, ...others.filter((other) => Object.keys(other.tally).length > 0)].sort(
      (a, b) =>
        countOf(b.tally, 'win') - countOf(a.tally, 'win') ||
        countOf(b.tally, 'completed') - countOf(a.tally, 'completed'),
    ),
    lastThree: (await readHistory(tables, player.id, game, 3)).results,
    faces,
  };
}

/** One game's leaderboard, last three games and roll chart. */
export function GameRecord({ card, player }: { card: GameCard; player: Profile }): VNode | undefined {
  const record = useStored(['totals', 'profiles'], (tables) => readRecord(tables, player, card.id), [
    player,
    card,
  ]);
  return (
    record && (
      <div class="stack">
        <Leaderboard card={card} standings={record.standings} />
        <h3>{t('lastThree')}</h3>
        {record.lastThree.length > 0 ? (
          <ResultList results={record.lastThree} profileId={player.id} cards={[card]} />
        ) : (
          <p class="quiet">{t('nothingYet')}</p>
        )}
        {sum(record.faces) > 0 && (
          <>
            <h3>{t('rollChart')}</h3>
            <RollChart faces={record.faces} />
          </>
        )}
      </div>
    )
  );
}
