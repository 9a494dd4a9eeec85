import type { Place } from './reading.ts';
import { t } from './text.ts';

export const onLine = (number: number): Place => ({ unit: 'line', number });

/** Such as "Line 15". */
export function placeName({ unit, number, sheet }: Place): string {
  return sheet ? t('placeInSheet', { number, sheet }) : t(`place.${unit}`, { number });
}

/** One warning for all these places, if there are any. It names the first five, and counts the rest. */
export function warnAt(places: Place[], warning: (places: string) => string): string[] {
  if (places.length === 0) return [];
  const [a = '', b = '', c = '', d = '', e = ''] = places.slice(0, 5).map(placeName);
  return [warning(t('places', { count: places.length, more: places.length - 5, a, b, c, d, e }))];
}
