import { ABANDONED } from '../../machines/shared/summary.ts';
import { groupBy } from '../lib/group-by.ts';
import { asGuest } from '../storage/saves.ts';
import { playerKey, type Result, type Save } from '../storage/schema.ts';
import { madeId } from '../storage/scores.ts';
import { mergeChildren, type Children, type Link } from './children.ts';
import { best, bestOfEach } from './choose.ts';
import type { Contents, LoadedScore, SetAside } from './contents.ts';
import { inSlices, portion, type Pause } from './slices.ts';
import { claimOf, noteTablemates, reseat, seatsIn } from './seats.ts';

/** A match that was carried to a second device may have ended on both. It counts once. */
function mergeResult(copies: Result[], children: Children): Result {
  const seatings = copies.map(({ seats }) => seats);
  const reseated = copies.map((copy) => {
    const seats = reseat(copy.seats, seatings, children).map((seat) =>
      seat.profileId === null || children.has(seat.profileId) ? seat : asGuest(seat),
    );
    return seats.every((seat, place) => seat === copy.seats[place]) ? copy : { ...copy, seats };
  });
  return best(reseated, ({ ending, endedAt }) => [Number(ending !== ABANDONED), endedAt]);
}

/** Of one match's saves, the one that has been played furthest. */
function mergeSave(copies: Save[], children: Children): Save {
  const seatings = copies.map(seatsIn);
  const owners = copies.map(({ profileId }) => children.get(profileId)?.id ?? profileId);
  const profileId = best(owners, (id) => claimOf(id, children));
  const reseated = copies.map((copy) => {
    const seats = reseat(seatsIn(copy), seatings, children);
    return { ...copy, profileId, state: seats.length > 0 ? { ...Object(copy.state), seats } : copy.state };
  });
  return best(reseated, ({ revision, savedAt }) => [revision, savedAt]);
}

/** Two scores files may give one id to different rounds. One keeps it, and the others are known by their facts. */
function mergeScores(scores: LoadedScore[]): LoadedScore[] {
  const distinct = [...groupBy(scores, ({ id }) => id).values()].flatMap((copies) => {
    const rounds = bestOfEach(copies, ({ name, playedAt }) => playedAt + name);
    const keeper = best(rounds);
    return rounds.map((round) => (round === keeper ? round : { ...round, id: madeId(round) }));
  });
  return bestOfEach(distinct, ({ id }) => id);
}

function underCurrentId({ key, value }: SetAside, children: Children): SetAside {
  return { key: key.replace(/^[^/]+/, (id) => children.get(id)?.id ?? id), value };
}

/**
 * The union of two sets of contents, the same whichever comes first. A result of `ours` that does not change is
 * passed on as the same object, which saves writing it again.
 */
export async function merge(
  ours: Contents,
  theirs: Contents,
  links: Link[],
  pause: Pause,
): Promise<Contents> {
  const resultCopies = groupBy([...ours.results, ...theirs.results], ({ id }) => id);
  const saveCopies = groupBy([...ours.saves, ...theirs.saves], ({ matchId }) => matchId);

  const tablemates = new Map<string, Set<string>>();
  for (const copies of saveCopies.values()) noteTablemates(tablemates, copies.map(seatsIn));
  await inSlices([...resultCopies.values()], portion(pause, 0, 0.2), (slice) => {
    for (const copies of slice)
      noteTablemates(
        tablemates,
        copies.map(({ seats }) => seats),
      );
  });
  const children = mergeChildren([...ours.profiles, ...theirs.profiles], links, tablemates);

  const results: Result[] = [];
  await inSlices([...resultCopies.values()], portion(pause, 0.2, 1), (slice) => {
    for (const copies of slice) results.push(mergeResult(copies, children));
  });

  const saves = [...saveCopies.values()]
    .map((copies) => mergeSave(copies, children))
    .filter(({ matchId }) => !resultCopies.has(matchId));
  const ownerless = saves
    .filter(({ profileId }) => !children.has(profileId))
    .map((save) => ({ key: `${playerKey(save.profileId, save.game)}/${save.matchId}`, value: save }));
  const setAside = [...ours.setAside, ...theirs.setAside, ...ownerless];

  return {
    profiles: [...new Set(children.values())],
    saves: saves.filter(({ profileId }) => children.has(profileId)),
    decks: bestOfEach(
      [...ours.decks, ...theirs.decks],
      ({ id }) => id,
      ({ updatedAt }) => [updatedAt],
    ),
    scores: mergeScores([...ours.scores, ...theirs.scores]).filter(({ id }) => !resultCopies.has(id)),
    setAside: bestOfEach(
      setAside.map((entry) => underCurrentId(entry, children)),
      ({ key }) => key,
    ),
    results,
  };
}
