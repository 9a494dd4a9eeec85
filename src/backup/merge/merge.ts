import { groupBy } from '../../lib/group-by.ts';
import { playerKey, type Profile, type Result, type Save, type StoredDeck } from '../../storage/schema.ts';
import { parseSettings, type Settings } from '../../storage/settings.ts';
import { imagesWantedBy, type Backup, type Contents, type Device, type SetAside } from '../contents.ts';
import { inSlices, portion, type Pause } from '../slices.ts';
import { idsOf, mergeChildren, type Children, type Link, type Tablemates } from './children.ts';
import { bestOfEach } from './choose.ts';
import { continues, mergeDecks, toldApart } from './decks.ts';
import { deletedPlayers, withoutPlayers, withoutSitters } from './left-out.ts';
import { withoutLookalikes } from './lookalikes.ts';
import { isSave, matchOf, mergeMatch, seatingsOf } from './matches.ts';
import { mergeScores } from './scores.ts';
import { noteTablemates } from './seats.ts';
import { mergeSettings } from './settings.ts';

/** What the person restoring has said. */
export interface Decisions {
  links: Link[];
  /** The ids of players and decks that were deleted on this device, and are wanted back. */
  wantedBack: string[];
}

export interface Merged extends Contents {
  settings: Settings;
  /** What the backup has that was deleted on this device, whether or not it is wanted back. */
  deleted: { profiles: Profile[]; decks: StoredDeck[] };
}

function underCurrentId({ key, value }: SetAside, children: Children): SetAside {
  return { key: key.replace(/^[^/]+/, (id) => children.get(id)?.id ?? id), value };
}

async function mergePlay(
  ours: Contents,
  theirs: Contents,
  links: Link[],
  pause: Pause,
): Promise<Omit<Contents, 'decks' | 'images'>> {
  const profiles = [...ours.profiles, ...theirs.profiles];
  const known = new Set(profiles.flatMap(idsOf));
  const theirResults = theirs.results.map((result) => withoutSitters(result, (id) => !known.has(id)));
  const matches = [
    ...groupBy([...ours.results, ...theirResults, ...ours.saves, ...theirs.saves], matchOf).values(),
  ];

  const tablemates: Tablemates = new Map();
  await inSlices(matches, portion(pause, 0, 0.2), (slice) => {
    for (const copies of slice) noteTablemates(tablemates, seatingsOf(copies));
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

/** What a device will hold once a backup is added to it. docs/stored-data.md gives the rules. */
export async function merge(
  device: Device,
  backup: Backup,
  decisions: Decisions,
  pause: Pause,
): Promise<Merged> {
  const isLeftOut = ({ id }: { id: string }): boolean => !decisions.wantedBack.includes(id);
  const decks = mergeDecks(device.decks, backup.decks);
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
    pause,
  );

  const settings = mergeSettings(device.settings, parseSettings(backup.settings));
  const player =
    play.profiles.find((profile) => idsOf(profile).includes(settings.playerId ?? '')) ?? play.profiles[0];
  const kept = {
    ...play,
    decks: toldApart(decks.filter((deck) => !(deleted.decks.includes(deck) && isLeftOut(deck)))),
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
