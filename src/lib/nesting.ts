const holdsOthers = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function nestsDeeperThan(levels: number, value: unknown): boolean {
  return (
    holdsOthers(value) &&
    (levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner)))
  );
}

/** The value with null for whatever lies deeper. If nothing does, it is the same object. */
export function cutOffBelow(levels: number, value: unknown): unknown {
  if (!nestsDeeperThan(levels, value)) return value;
  if (levels === 0) return null;
  if (Array.isArray(value)) return value.map((inner) => cutOffBelow(levels - 1, inner));
  return Object.fromEntries(
    Object.entries(Object(value)).map(([key, inner]) => [key, cutOffBelow(levels - 1, inner)]),
  );
}
