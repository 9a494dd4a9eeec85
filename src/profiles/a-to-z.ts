import { locale } from '../i18n/language.ts';
import { memoize } from '../lib/memoize.ts';

const collatorFor = memoize((tag: string) => new Intl.Collator(tag, { sensitivity: 'base', numeric: true }));

/** Capitals and accents make no difference, and “Sam 2” comes before “Sam 10”. */
export const compareNames = (one: string, other: string): number => collatorFor(locale()).compare(one, other);

export function aToZ<T extends { name: string }>(people: T[]): T[] {
  return [...people].sort((one, other) => compareNames(one.name, other.name));
}
