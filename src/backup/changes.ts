import { ABANDONED } from '../../machines/shared/summary.ts';
import { groupBy } from '../lib/group-by.ts';
import { playerKey, type Profile, type Result, type Save } from '../storage/schema.ts';
import { isOpen } from '../storage/tasks.ts';
import { matchTrail } from '../storage/trail.ts';
import { matchIdOf, storyOf } from '../storage/twin-results.ts';
import type { Contents, Device } from './contents.ts';
import { differingFields } from './fields.ts';
import { idsOf } from './merge/children.ts';
import { continues } from './merge/decks.ts';
import type { Merged } from './merge/merge.ts';
import { settingValues } from './merge/settings.ts';
import { covers } from './merge/trails.ts';

/** The parts of a profile that get one line each, however much of them changes. */
const PARTS = ['age', 'hiddenGames', 'readsAloud', 'language', 'toysOnShow', 'learning', 'choices'] as const;

/** Something on the device that a restore alters. `name` is a player's or a deck's. */
export type Change =
  | { kind: 'playerName' | 'deckName'; name: string; to: string }
  | { kind: 'avatar' | (typeof PARTS)[number] | 'deckEdit'; name: string }
  | { kind: 'level' | 'playedOn' | 'ended'; name: string; game: string }
  | { kind: 'givenUp' | 'tasksClosed'; count: number }
  | { kind: 'setting'; key: string; from: unknown; to: unknown };

/** Two things that claimed one place, and are both kept. */
export type Pair =
  { kind: 'saves'; name: string; game: string; count: number } | { kind: 'decks'; name: string; to: string };

/** What a restore does to a device, for the preview and for the outcome. */
export interface Changes {
  added: Record<'profiles' | 'results' | 'saves' | 'decks' | 'tasks' | 'scores', number>;
  changed: Change[];
  keptBoth: Pair[];
}

function profileChanges(before: Profile, after: Profile): Change[] {
  const { name } = before;
  const paths = differingFields(before, after).map((field) => field.split('/'));
  const changes = paths.flatMap(([part, game = '']): Change | [] => {
    if (part === 'name') return { kind: 'playerName', name, to: after.name };
    if (part === 'avatar') return { kind: 'avatar', name };
    return part === 'fixedLevels' ? { kind: 'level', name, game } : [];
  });
  const groups = PARTS.filter((kind) => paths.some(([part]) => part === kind));
  return [...changes, ...groups.map((kind) => ({ kind, name }))];
}

function compareProfiles(before: Device, after: Merged, changes: Changes): void {
  for (const profile of after.profiles) {
    const copies = before.profiles.filter(({ id }) => idsOf(profile).includes(id));
    if (copies.length === 0) changes.added.profiles++;
    changes.changed.push(...copies.flatMap((copy) => profileChanges(copy, profile)));
  }
}

function compareResults(before: Device, after: Merged, changes: Changes): void {
  const givenUp = (results: Result[]): string[] =>
    results.filter(({ ending }) => ending === ABANDONED).map((result) => matchIdOf(result) + storyOf(result));
  const stillGivenUp = new Set(givenUp(after.results));
  const count = givenUp(before.results).filter((story) => !stillGivenUp.has(story)).length;
  if (count > 0) changes.changed.push({ kind: 'givenUp', count });
  changes.added.results = Math.max(0, after.results.length - before.results.length + count);
}

function compareSaves(before: Device, after: Merged, changes: Changes): void {
  const nameOf = ({ profileId }: Save): string =>
    after.profiles.find((profile) => idsOf(profile).includes(profileId))?.name ?? '';
  const goesOnFrom = (save: Save, old: Save): boolean =>
    save.matchId === old.matchId && covers(matchTrail(save), matchTrail(old));
  const added = new Set(after.saves);
  for (const old of before.saves) {
    const next = after.saves.find((save) => goesOnFrom(save, old));
    if (next) added.delete(next);
    if (!next || !goesOnFrom(old, next))
      changes.changed.push({ kind: next ? 'playedOn' : 'ended', name: nameOf(old), game: old.game });
  }
  changes.added.saves = added.size;
  for (const saves of groupBy(after.saves, ({ profileId, game }) => playerKey(profileId, game)).values()) {
    const newcomer = saves.find((save) => added.has(save));
    if (newcomer && saves.length > 1)
      changes.keptBoth.push({
        kind: 'saves',
        name: nameOf(newcomer),
        game: newcomer.game,
        count: saves.length,
      });
  }
}

function compareDecks(before: Device, after: Merged, changes: Changes): void {
  const unclaimed = new Set(before.decks);
  for (const deck of after.decks) {
    const { category: to, givenName } = deck;
    const old = [...unclaimed].find((own) => continues(deck, own));
    if (old) unclaimed.delete(old);
    else changes.added.decks++;
    if (old && old.updatedAt !== deck.updatedAt)
      changes.changed.push({ kind: 'deckEdit', name: old.category });
    if (old?.category === to) continue;
    if (givenName !== undefined) changes.keptBoth.push({ kind: 'decks', name: givenName, to });
    else if (old) changes.changed.push({ kind: 'deckName', name: old.category, to });
  }
}

function compareTasks(before: Device, after: Merged, changes: Changes): void {
  const openIn = ({ tasks }: Contents): string[] => tasks.filter(isOpen).map(({ id }) => id);
  const [old, next] = [openIn(before), openIn(after)];
  changes.added.tasks = next.filter((id) => !old.includes(id)).length;
  const count = old.filter((id) => !next.includes(id)).length;
  if (count > 0) changes.changed.push({ kind: 'tasksClosed', count });
}

function compareSettings(before: Device, after: Merged, changes: Changes): void {
  const [old, next] = [settingValues(before.settings), settingValues(after.settings)];
  for (const key of new Map([...old, ...next]).keys()) {
    const [from, to] = [old.get(key), next.get(key)];
    if (from !== to) changes.changed.push({ kind: 'setting', key, from, to });
  }
}

export function changesBetween(before: Device, after: Merged): Changes {
  const scores = Math.max(0, after.scores.length - before.scores.length);
  const changes: Changes = {
    added: { profiles: 0, results: 0, saves: 0, decks: 0, tasks: 0, scores },
    changed: [],
    keptBoth: [],
  };
  for (const compare of [
    compareProfiles,
    compareResults,
    compareSaves,
    compareDecks,
    compareTasks,
    compareSettings,
  ])
    compare(before, after, changes);
  return changes;
}

export function isUnchanged({ added, changed, keptBoth }: Changes): boolean {
  return changed.length + keptBoth.length === 0 && Object.values(added).every((count) => count === 0);
}
