/** The part of a list that passes a test, from 0 to 1. */
export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** Stands in for `findLastIndex`, which Firefox 100 lacks. */
export function lastIndexWhere<T>(items: ArrayLike<T>, test: (item: T, index: number) => unknown): number {
  let index = items.length - 1;
  while (index >= 0 && !test(items[index] as T, index)) index--;
  return index;
}

/** The lower of the middle two, and 0 for an empty list. */
export function median(numbers: number[]): number {
  return [...numbers].sort((a, b) => a - b)[Math.floor((numbers.length - 1) / 2)] ?? 0;
}

/** The first text, other than an empty one, that has come before. */
export function firstRepeat(texts: string[]): string | undefined {
  return texts.find((text, at) => text && texts.indexOf(text) < at);
}
