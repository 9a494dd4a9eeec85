const holdsOthers = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function nestsDeeperThan(levels: number, value: unknown): boolean {
  return (
    holdsOthers(value) &&
    (levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner)))
  );
}
