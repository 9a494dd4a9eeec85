import { groupBy } from '../../lib/group-by.ts';
import { playerKey, type Profile, type Result, type Save, type StoredDeck } from '../../storage/schema.ts';
import { parseSettings, type Settings } from '../../storage/settings.ts';
import { imagesWantedBy, type Backup, type Contents, type Device, type SetAside } from '../contents.ts';
import { inSlices, portion, type Pause } from '../../storage/slices.ts';
import { idsOf, mergeChildren, type Children, type Link, type Tablemates } from './children.ts';
import { bestOfEach } from './choose.ts';
import { continues, mergeDecks, withDistinctNames } from './decks.ts';
import { holdBackLimits, holdBackRows, type Differences } from './hold-back.ts';
import { deletedPlayers, withoutPlayers, withGuestsFor } from './left-out.ts';
import { withoutLookalikes } from './lookalikes.ts';
import { isSave, matchOf, mergeMatch, seatingsOf } from './matches.ts';
import { mergeScores } from './scores.ts';
import { addTablemates } from './seats.ts';
import { mergeSettings } from './settings.ts';
import { mergeTasks } from './tasks.ts';

/** What the person restoring has said. */
export interface Decisions {
  links: Link[];
  /** The ids of players and decks that were deleted on this device, and are wanted back. */
  wantedBack: string[];
  /** Where a parcel differs from what is set here, it has its way. */
  takesTheirs?: boolean;
}

export interface Merged extends Contents {
  settings: Settings;
  /** What the backup has that was deleted on this device, whether or not it is wanted back. */
  deleted: { profiles: Profile[]; decks: StoredDeck[] };
  /** None for a backup, where the later choice always wins. */
  differences: Differences;
}

function underCurrentId({ key, value }: SetAside, children: Children): SetAside {
  return { key: key.replace(/^[^/]+/, (id) => children.get(id)?.id ?? id), value };
}

async function mergePlay(
  ours: Contents,
  theirs: Contents,
  links: Link[],
  tablemates: Tablemates,
  pause: Pause,
): Promise<Omit<Contents, 'decks' | 'tasks' | 'images'>> {
  const profiles = [...ours.profiles, ...theirs.profiles];
  const known = new Set(profiles.flatMap(idsOf));
  const theirResults = theirs.results.map((result) => withGuestsFor(result, (id) => !known.has(id)));
  const matches = [
    ...groupBy([...ours.results, ...theirResults, ...ours.saves, ...theirs.saves], matchOf).values(),
  ];

  await inSlices(matches, portion(pause, 0, 0.2), (slice) => {
    for (const copies of slice) addTablemates(tablemates, seatingsOf(copies));
  });
  const children = mergeChildren(profiles, links, tablemates);

  const [saves, results, ownerless]: [Save[], Result[], SetAside[]] = [[], [], []];
  await inSlices(matches, portion(pause, 0.2, 1), (slice) => {
    for (const copy of slice.flatMap((copies) => mergeMatch(copies, children))) {
      if (!isSave(copy)) results.push(copy);
      else if (children.has(copy.profileId)) saves.push(copy);
      else ownerless.push({ key: `${playerKey(copy.profileId, copy.game)}/${copy.matchId}`, value: copy });
    }
  });

  const played = new Set(results.map(({ id }) => id));
  const setAside = [...ours.setAside, ...theirs.setAside, ...ownerless];
  return {
    profiles: withoutLookalikes([...new Set(children.values())], [ours.profiles, theirs.profiles]),
    saves,
    results,
    scores: mergeScores([...ours.scores, ...theirs.scores]).filter(({ id }) => !played.has(id)),
    setAside: bestOfEach(
      setAside.map((entry) => underCurrentId(entry, children)),
      ({ key }) => key,
    ),
  };
}

/** As if they had all met, so that nothing in a parcel can make two of them one. */
function keptApart(profiles: Profile[]): Tablemates {
  const ids = profiles.map(({ id }) => id);
  return new Map(ids.map((id) => [id, new Set(ids.filter((other) => other !== id))]));
}

async function mergeAll(
  device: Device,
  backup: Backup,
  decisions: Decisions,
  pause: Pause,
): Promise<Omit<Merged, 'differences'>> {
  const isLeftOut = ({ id }: { id: string }): boolean => !decisions.wantedBack.includes(id);
  const tasks = mergeTasks([...device.tasks, ...backup.tasks]);
  const decks = mergeDecks(device.decks, backup.decks, tasks);
  const deleted = {
    profiles: deletedPlayers(device.profiles, backup.profiles, device.wasDeleted),
    decks: decks.filter(
      (deck) => device.wasDeleted(deck.id) && !device.decks.some((own) => continues(deck, own)),
    ),
  };
  const play = await mergePlay(
    device,
    withoutPlayers(backup, deleted.profiles.filter(isLeftOut)),
    decisions.links,
    keptApart(backup.sentAs ? device.profiles : []),
    pause,
  );

  const settings = mergeSettings(device.settings, parseSettings(backup.settings));
  const player =
    play.profiles.find((profile) => idsOf(profile).includes(settings.playerId ?? '')) ?? play.profiles[0];
  const kept = {
    ...play,
    tasks,
    decks: withDistinctNames(decks.filter((deck) => !(deleted.decks.includes(deck) && isLeftOut(deck)))),
  };
  const wanted = imagesWantedBy(kept);
  return {
    ...kept,
    // Each is taken once, and this device's copy comes first.
    images: [...device.images, ...backup.images].filter(({ id }) => wanted.delete(id)),
    settings: { ...settings, playerId: player?.id ?? null },
    deleted,
  };
}

/** What a device will hold once a backup or a parcel is added to it. docs/stored-data.md gives the rules. */
export async function merge(
  device: Device,
  backup: Backup,
  decisions: Decisions,
  pause: Pause,
): Promise<Merged> {
  if (!backup.sentAs) {
    return {
      ...(await mergeAll(device, backup, decisions, pause)),
      differences: { children: [], decks: [], tasks: [] },
    };
  }
  const { takesTheirs } = decisions;
  const { safe: safeRows, decks, tasks } = holdBackRows(device, backup);
  const merged = await mergeAll(device, takesTheirs ? backup : { ...backup, ...safeRows }, decisions, pause);
  const { safe: safeProfiles, children } = holdBackLimits(device.profiles, merged.profiles, backup.sentAs);
  return {
    ...merged,
    profiles: takesTheirs ? merged.profiles : safeProfiles,
    differences: { children, decks, tasks },
  };
}
