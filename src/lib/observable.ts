export interface Observable<T> {
  get(): T;
  set(value: T): void;
  /** Returns the function that stops watching. */
  watch(listener: (value: T) => void): () => void;
}

export function observable<T>(value: T): Observable<T> {
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next) {
      if (next === value) return;
      value = next;
      for (const listener of [...listeners]) listener(next);
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
