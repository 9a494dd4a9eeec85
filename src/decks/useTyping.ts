import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LOCAL_PREFIX } from '../storage/local.ts';
import { show } from './address.ts';
import type { Entry } from './entries.ts';
import {
  dropUnsaved,
  keepOpenedIfDropped,
  keepTyping,
  readTyping,
  typingKey,
  type Opened,
  type Typing,
} from './unsaved.ts';

export interface Placed {
  /** Where it is kept, which removing another does not change. */
  position: number;
  /** What it is called on screen. */
  number: number;
  entry: Entry;
}

interface Editing {
  category: string;
  placed: Placed[];
  /** The position for a new entry. */
  end: number;
  isKept: boolean;
  rename: (category: string) => void;
  put: (position: number, entry: Entry | null) => void;
}

/** The deck in the editor, kept at every keystroke. */
export function useTyping(opened: Opened): Editing {
  const { id } = opened;
  const [typing, setTyping] = useState(() => readTyping(id));
  const [isKept, setKept] = useState(true);
  const latest = useRef(typing);

  function type(change: Partial<Typing>): void {
    if (!latest.current) void keepOpenedIfDropped(opened);
    const entries = { ...latest.current?.entries, ...change.entries };
    latest.current = { ...latest.current, ...change, entries };
    setTyping(latest.current);
    setKept(keepTyping(id, latest.current));
  }

  useLayoutEffect(() => {
    const followOtherTab = ({ key }: StorageEvent): void => {
      if (key !== LOCAL_PREFIX + typingKey(id)) return;
      const theirs = readTyping(id);
      // It is gone once the other tab has saved or discarded the deck.
      if (theirs) setTyping((latest.current = theirs));
      else show();
    };
    addEventListener('storage', followOtherTab);
    return () => {
      removeEventListener('storage', followOtherTab);
      if (!latest.current) void dropUnsaved(id);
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
    category: typing?.category ?? opened.category,
    placed,
    end,
    isKept,
    rename: (category) => type({ category }),
    put: (position, entry) => type({ entries: { [position]: entry } }),
  };
}
