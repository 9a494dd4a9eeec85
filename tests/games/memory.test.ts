import { describe, expect, test } from 'vitest';
import { PICTURES, THEMES } from '../../machines/memory/cards.ts';
import { PAIRS } from '../../machines/memory/levels.ts';
import { range } from '../../machines/shared/list.ts';
import { nameOf, THEME_PICTURES } from '../../src/games/memory/faces.ts';
import { layOut, MOST_OBLONG_PHOTO } from '../../src/games/memory/layout.ts';
import pictures from '../../src/games/memory/built-in.pictures.json';

test.each(THEMES.filter((theme) => theme !== 'dice' && theme !== 'times'))(
  '%s has a full set of pictures, each with a name of its own',
  (theme) => {
    const names = range(PICTURES).map((value) => nameOf({ kind: 'picture', value, parts: [] }, { theme }));
    expect(new Set(names).size).toBe(PICTURES);
    expect(new Set(THEME_PICTURES[theme].map((name) => pictures[name])).size).toBe(PICTURES);
  },
);

describe('the layout', () => {
  const COUNTS = Object.values(PAIRS).map((pairs) => 2 * pairs);
  const lengths = range(50).map((step) => 240 + 23 * step);
  const ROOMS = lengths.flatMap((width) => lengths.map((height) => ({ width, height })));
  const covered = ({ columns, rows, card, gap }) => ({
    width: columns * (card.width + gap) - gap,
    height: rows * (card.height + gap) - gap,
  });
  /** Whether some full rows of the smallest cards would go in. */
  const holdsFullRows = (count, { width, height }) =>
    range(count + 1).some(
      (across) => count % across === 0 && across * 67 - 3 <= width && (count / across) * 67 - 3 <= height,
    );

  test.each(COUNTS)(
    'keeps %i cards of 64 px or more inside any room, in full rows where any fit',
    (count) => {
      const faults = ROOMS.filter((room) => {
        const layout = layOut(count, room);
        const { width, height } = covered(layout);
        const short = layout.columns * layout.rows - count;
        return (
          Math.min(layout.card.width, layout.card.height) < 64 ||
          width > room.width + 0.01 ||
          layout.fits !== height <= room.height + 0.01 ||
          (holdsFullRows(count, room) ? short > 0 || !layout.fits : short > Number(layout.fits))
        );
      });
      expect(faults).toEqual([]);
    },
  );

  test.each([
    ['a phone', 344, 404],
    ['a tall phone', 374, 600],
    ['a phone on its side', 414, 342],
    ['an upright tablet', 728, 680],
    ['a tall tablet', 780, 840],
    ['a tablet on its side', 984, 570],
  ])('fills %s', (_, width, height) => {
    for (const count of COUNTS) {
      const cards = covered(layOut(count, { width, height }));
      expect(Math.min(cards.width / width, cards.height / height), `${count} cards`).toBeGreaterThan(0.7);
    }
  });

  test.each(COUNTS)('keeps %i photographs nearly square, wherever other cards fit', (count) => {
    const faults = ROOMS.filter((room) => {
      const { card, fits } = layOut(count, room, MOST_OBLONG_PHOTO);
      const oblong = Math.max(card.width / card.height, card.height / card.width);
      return oblong > MOST_OBLONG_PHOTO || fits !== layOut(count, room).fits;
    });
    expect(faults).toEqual([]);
  });

  test('takes a last row that is one short rather than scroll, and scrolls rather than shrink', () => {
    expect(layOut(24, { width: 344, height: 385 })).toMatchObject({ columns: 5, rows: 5, fits: true });
    expect(layOut(24, { width: 304, height: 240 })).toMatchObject({ columns: 4, rows: 6, fits: false });
  });
});
