import type { Place } from './reading.ts';
import { t } from './text.ts';

export const onLine = (number: number): Place => ({ unit: 'line', number });

/** Such as "Line 15". */
export function placeName({ unit, number, sheet }: Place): string {
  return sheet ? t('placeInSheet', { number, sheet }) : t(`place.${unit}`, { number });
}

/** Names the first five, and counts the rest. */
export function placeNames(places: Place[]): string {
  const [a = '', b = '', c = '', d = '', e = ''] = places.slice(0, 5).map(placeName);
  return t('places', { count: places.length, more: places.length - 5, a, b, c, d, e });
}
