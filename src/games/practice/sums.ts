import type { FactCard } from '../../../machines/practice/state.ts';
import { formatDivision, formatProduct } from '../../i18n/format.ts';

/** A fact with its answer, in the form that it was asked. */
export function solvedSum({ factors, form }: FactCard): string {
  const [a, b] = factors;
  return form === 'division' ? formatDivision(a * b, a, b) : formatProduct(factors);
}
