import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useObservable } from '../../lib/observable.ts';
import { watchStores } from '../../storage/changes.ts';
import { read, storageHealth } from '../../storage/database.ts';
import { show } from '../address.ts';
import type { Entry } from '../entries.ts';
import {
  dropDraftIfUntouched,
  keepOpened,
  keepTyping,
  readDraft,
  type Draft,
  type Opened,
  type Typing,
} from '../unsaved.ts';

export interface Placed {
  /** Where it is kept, which removing another does not change. */
  position: number;
  /** What it is called on screen. */
  number: number;
  entry: Entry;
}

interface Editing {
  opened: Opened;
  category: string;
  placed: Placed[];
  /** The position for a new entry. */
  end: number;
  isKept: boolean;
  rename: (category: string) => void;
  put: (position: number, entry: Entry | null) => void;
}

/** The deck in the editor, kept at every keystroke. */
export function useTyping(first: Draft): Editing {
  const { id } = first.opened;
  const [{ opened, typing }, setDraft] = useState(first);
  const latest = useRef(first);
  const isKept = useObservable(storageHealth) === 'working';

  function type(change: Partial<Typing>): void {
    const before = latest.current;
    // Another tab that opened the same deck drops it on leaving, if nothing has been typed by then.
    if (!before.typing) void keepOpened(before.opened);
    const typed = { ...before.typing, ...change, entries: { ...before.typing?.entries, ...change.entries } };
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

  const [placed, end] = useMemo(() => {
    const all: (Entry | null)[] = [...opened.entries];
    for (const [position, entry] of Object.entries(typing?.entries ?? {})) all[Number(position)] = entry;
    const kept: Placed[] = [];
    all.forEach((entry, position) => entry && kept.push({ position, number: kept.length + 1, entry }));
    return [kept, all.length];
  }, [opened, typing]);

  return {
    opened,
    category: typing?.category ?? opened.category,
    placed,
    end,
    isKept,
    rename: (category) => type({ category }),
    put: (position, entry) => type({ entries: { [position]: entry } }),
  };
}
