import { groupBy } from '../../lib/group-by.ts';
import type { Profile } from '../../storage/schema.ts';
import { mergeProfile } from './profile.ts';

/** Two profile ids that are one child. */
export type Link = [string, string];

/** For each id, those it has sat beside in a match. */
export type Tablemates = Map<string, Set<string>>;

/** Finds a child's merged profile by any id that they have had. */
export type Children = Map<string, Profile>;

export const idsOf = ({ id, aliases = [] }: Profile): string[] => [id, ...aliases];

/** Each id's group of ids. Links are taken in a fixed order, since one that is refused may depend on another. */
function joinIds(links: Link[], tablemates: Tablemates): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const link of links.map((pair) => [...pair].sort()).sort()) {
    const [ours = [], theirs = []] = link.map((id) => groups.get(id) ?? [id]);
    const haveMet = ours.some((id) => theirs.some((other) => tablemates.get(id)?.has(other)));
    if (ours === theirs || haveMet) continue;
    const joined = [...new Set([...ours, ...theirs])].sort();
    for (const id of joined) groups.set(id, joined);
  }
  return groups;
}

/** Joins profiles that share an id, an alias or a link, unless they have sat in the same match. */
export function mergeChildren(profiles: Profile[], links: Link[], tablemates: Tablemates): Children {
  const remembered = profiles.flatMap(({ id, aliases = [] }) => aliases.map((alias): Link => [id, alias]));
  const groups = joinIds([...remembered, ...links], tablemates);
  const children: Children = new Map();
  for (const [first, copies] of groupBy(profiles, ({ id }) => groups.get(id)?.[0] ?? id)) {
    const child = mergeProfile(copies, groups.get(first) ?? []);
    for (const id of idsOf(child)) children.set(id, child);
  }
  return children;
}
