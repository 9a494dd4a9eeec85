/** The item at an index that the rules guarantee; a miss is a bug, so it throws. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function replaceAt<T>(items: readonly T[], index: number, item: T): T[] {
  return items.map((old, position) => (position === index ? item : old));
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < Math.floor(length)) numbers.push(numbers.length);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
