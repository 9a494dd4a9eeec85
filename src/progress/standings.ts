import type { GameId } from '../../machines/shared/game.ts';
import { isolated } from '../i18n/isolate.ts';
import { areMany } from '../storage/profiles.ts';
import type { Profile, Tally } from '../storage/schema.ts';
import { listRows, type Tables } from '../storage/tables.ts';
import { countOf, matchesIn, readTotals } from '../storage/totals.ts';
import { t } from './text.ts';

export interface Standing {
  name: string;
  avatar: string;
  note?: string;
  tally: Tally;
}

/**
 * Everyone who has played this game, most wins first, with the computer and guests as they fared against this player.
 * A class is never ranked, so among many the player sees no other child.
 */
export async function readStandings(tables: Tables, player: Profile, game: GameId): Promise<Standing[]> {
  const { tally, rivals } = await readTotals(tables, player.id, game);
  const everyone = await listRows(tables, 'profiles');
  const family = areMany(everyone) ? [] : everyone.filter(({ id }) => id !== player.id);
  const note = t('rivalOf', { name: isolated(player.name) });
  const standings: Standing[] = [
    { ...player, tally },
    ...(await Promise.all(
      family.map(async (profile) => ({
        ...profile,
        tally: (await readTotals(tables, profile.id, game)).tally,
      })),
    )),
    { name: t('computer'), avatar: 'robot', note, tally: rivals.computer },
    { name: t('guests'), avatar: 'guest', note, tally: rivals.guest },
  ];
  return standings
    .filter((standing) => matchesIn(standing.tally) > 0)
    .sort(
      (a, b) =>
        countOf(b.tally, 'win') - countOf(a.tally, 'win') ||
        countOf(b.tally, 'completed') - countOf(a.tally, 'completed'),
    );
}
