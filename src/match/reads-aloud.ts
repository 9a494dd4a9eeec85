import type { Profile } from '../storage/schema.ts';

/** Until it is chosen, the voice is on for the young, and for whoever had turned it on when it was one game's choice. */
export function readsAloud({ readsAloud: chosen, age, choices }: Profile): boolean {
  if (typeof chosen === 'boolean') return chosen;
  return (
    age === 'under-5' || age === '5-to-7' || Object.values(choices).some((some) => Object(some).readsAloud)
  );
}
