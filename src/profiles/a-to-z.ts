import { locale } from '../i18n/language.ts';

/** Capitals and accents make no difference, and “Sam 2” comes before “Sam 10”. */
export const compareNames = new Intl.Collator(locale, { sensitivity: 'base', numeric: true }).compare;

export function aToZ<T extends { name: string }>(people: T[]): T[] {
  return [...people].sort((one, other) => compareNames(one.name, other.name));
}
