import { expect, test } from 'vitest';
import { lowerContainerUnits } from '../../src/build/container-units.ts';

test('each container unit becomes a multiple of a property that falls back to it', () => {
  expect(lowerContainerUnits('a { width: min(3.4cqw, 100cqh / 2, 9cqmin, 2vw) }')).toBe(
    'a { width: min(calc(3.4 * var(--cqw, 1cqw)), calc(100 * var(--cqh, 1cqh)) / 2, calc(9 * var(--cqmin, 1cqmin)), 2vw) }',
  );
});
