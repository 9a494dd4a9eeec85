import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useObservable } from '../../lib/useObservable.ts';
import { watchStores } from '../../storage/changes.ts';
import { read, storageHealth } from '../../storage/database.ts';
import { show } from '../address.ts';
import type { Entry } from '../entries.ts';
import { dropDraftIfUntouched, keepOpened, keepTyping, readDraft } from '../drafts.ts';
import type { Draft, Opened, Part, Removal, Typing } from '../drafts.ts';
import { restored, without } from './removals.ts';

export interface NumberedEntry {
  /** Where it is kept, which removing another does not change. */
  position: number;
  /** What it is called on screen. */
  number: number;
  entry: Entry;
}

export interface Editing {
  opened: Opened;
  category: string;
  language: string;
  placed: NumberedEntry[];
  isKept: boolean;
  lastRemoval?: Removal;
  /** Nothing has been typed since the last removal. */
  hasJustRemoved: boolean;
  rename: (category: string) => void;
  setLanguage: (language: string) => void;
  put: (position: number, entry: Entry) => void;
  /** Gives the new entry's position. */
  append: (entry: Entry) => number;
  /** `after` is the entry with something else in the part's place. */
  remove: (item: NumberedEntry, part: Part, after?: Entry) => void;
  putBack: (removal: Removal) => void;
}

/** By position, with null for those that were removed. */
function entriesOf({ opened, typing }: Draft): (Entry | null)[] {
  const all: (Entry | null)[] = [...opened.entries];
  for (const [position, entry] of Object.entries(typing?.entries ?? {})) all[Number(position)] = entry;
  return all;
}

/** The deck in the editor, kept at every keystroke. */
export function useEditing(first: Draft): Editing {
  const { id } = first.opened;
  const [draft, setDraft] = useState(first);
  const [hasJustRemoved, setJustRemoved] = useState(false);
  const { opened, typing } = draft;
  const latest = useRef(first);
  const isKept = useObservable(storageHealth) === 'working';

  function type(change: Partial<Typing>): void {
    const before = latest.current;
    // Another tab that opened the same deck drops it on leaving, if nothing has been typed by then.
    if (!before.typing) void keepOpened(before.opened);
    const typed = { ...before.typing, ...change, entries: { ...before.typing?.entries, ...change.entries } };
    setJustRemoved(change.removals !== undefined);
    setDraft((latest.current = { ...before, typing: typed, at: keepTyping(id, typed) }));
  }

  useLayoutEffect(() => {
    async function followOtherTab(): Promise<void> {
      const wasTypedIn = latest.current.typing !== undefined;
      const theirs = await read((tables) => readDraft(tables, id));
      if (theirs?.typing && theirs.at > latest.current.at) setDraft((latest.current = theirs));
      // It is gone once the other tab has saved or discarded the deck.
      if (!theirs && wasTypedIn) show();
    }
    const stopWatching = watchStores(
      ['device'],
      (fromAnotherTab) => void (fromAnotherTab && followOtherTab()),
    );
    return () => {
      stopWatching();
      if (!latest.current.typing) void dropDraftIfUntouched(id);
    };
  }, [id]);

  const placed = useMemo(() => {
    const kept: NumberedEntry[] = [];
    entriesOf(draft).forEach(
      (entry, position) => entry && kept.push({ position, number: kept.length + 1, entry }),
    );
    return kept;
  }, [draft]);

  const removals = (): Removal[] => latest.current.typing?.removals ?? [];

  return {
    opened,
    category: typing?.category ?? opened.category,
    language: typing?.language ?? opened.language ?? '',
    placed,
    isKept,
    lastRemoval: typing?.removals?.at(-1),
    hasJustRemoved,
    rename: (category) => type({ category }),
    setLanguage: (language) => type({ language }),
    put: (position, entry) => type({ entries: { [position]: entry } }),
    append(entry) {
      const position = entriesOf(latest.current).length;
      type({ entries: { [position]: entry } });
      return position;
    },
    remove({ position, entry: before }, part, after) {
      const entries = { [position]: after ?? without(before, part) };
      type({ entries, removals: [...removals(), { ...part, position, before }] });
    },
    putBack(removal) {
      const { position } = removal;
      const entries = { [position]: restored(entriesOf(latest.current)[position] ?? null, removal) };
      type({ entries, removals: removals().filter((other) => other !== removal) });
    },
  };
}
