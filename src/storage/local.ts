// localStorage, for the little that must be read or written at once. It may be missing, full or garbled.

export const LOCAL_PREFIX = 'pocket-playroom:';

/** See delete-for-good.ts. */
export const UNFINISHED_DELETE_PREFIX = 'unfinished-delete/';

export function readLocal(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(LOCAL_PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeLocal(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(LOCAL_PREFIX + key);
    else localStorage.setItem(LOCAL_PREFIX + key, JSON.stringify(value));
  } catch {
    // The value still holds for this visit.
  }
}

/** The keys that begin with `prefix`. */
export function localKeys(prefix: string): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '')
      .filter((key) => key.startsWith(LOCAL_PREFIX + prefix))
      .map((key) => key.slice(LOCAL_PREFIX.length));
  } catch {
    return [];
  }
}
