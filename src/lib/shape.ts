import { isRecord } from './records.ts';

/**
 * A kind of value, a list of one shape, or an object's fields. The field `*` stands for every value, and a field
 * that ends in `?` may be null or missing. Home has no room for Valibot.
 */
export type Shape = 'string' | 'number' | 'time' | [Shape] | { [field: string]: Shape };

export function fits(value: unknown, shape: Shape): boolean {
  if (shape === 'number') return Number.isFinite(value);
  if (shape === 'time') return /string|number/.test(typeof value) && !isNaN(+new Date(value as number));
  if (typeof shape === 'string') return typeof value === shape;
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((item) => fits(item, shape[0]));
  return (
    isRecord(value) &&
    Object.entries(shape).every(([field, inner]) => {
      if (field === '*') return fits(Object.values(value), [inner]);
      const found: unknown = Reflect.get(value, field.replace('?', ''));
      return (field.endsWith('?') && (found ?? null) === null) || fits(found, inner);
    })
  );
}
