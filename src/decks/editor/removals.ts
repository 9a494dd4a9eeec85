import { optionPicturesOf, pictureAt, withPicture, type Entry } from '../entries.ts';
import type { Part, Removal } from '../drafts.ts';

/** Null if the part is the whole question. */
export function without(entry: Entry, part: Part): Entry | null {
  if (part.what === 'question') return null;
  if (part.what === 'picture') return withPicture(entry, part.slot, undefined);
  const { options, right } = entry;
  const isKept = (_: unknown, at: number): boolean => at !== part.at;
  return {
    ...entry,
    options: options.filter(isKept),
    optionPictures: optionPicturesOf(entry).filter(isKept),
    right: right === null || right === part.at ? null : right - Number(right > part.at),
  };
}

/** Only the part comes back, so whatever has been typed or ticked since it went stays. */
export function restored(entry: Entry | null, removal: Removal): Entry {
  const { before } = removal;
  if (!entry || removal.what === 'question') return before;
  if (removal.what === 'picture') return withPicture(entry, removal.slot, pictureAt(before, removal.slot));
  const { at } = removal;
  const inserted = <T>(items: T[], item: T): T[] => [...items.slice(0, at), item, ...items.slice(at)];
  const oldTick = before.right === at ? at : null;
  return {
    ...entry,
    options: inserted(entry.options, before.options[at] ?? ''),
    optionPictures: inserted(optionPicturesOf(entry), pictureAt(before, at) ?? null),
    right: entry.right === null ? oldTick : entry.right + Number(entry.right >= at),
  };
}
