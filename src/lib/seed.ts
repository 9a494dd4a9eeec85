/** A seed that nobody can foresee, for `seedRandom`. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
