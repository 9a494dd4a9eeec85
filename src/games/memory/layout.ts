import { range } from '../../../machines/shared/list.ts';

const SMALLEST_CARD = 64;
const SMALLEST_GAP = 3;
/** A card's long side is at most this many times its short one. */
const MOST_OBLONG = 1.85;
/** A photograph is cropped to its card, and a squarer card cuts off fewer heads. */
export const MOST_OBLONG_PHOTO = 1.25;
/** Of the room's short side: for all the gaps across it, and for the mat on show at each edge. */
const GAPS_SHARE = 0.075;
const MARGIN_SHARE = 0.045;

export interface Size {
  width: number;
  height: number;
}

export interface Layout {
  columns: number;
  rows: number;
  card: Size;
  gap: number;
  /** The least of the mat that shows around the cards. */
  margin: number;
  /** If not, the board scrolls: cards never shrink below their smallest size. */
  fits: boolean;
}

/** The largest cards that this many columns leave room for. The margin and the gaps give way before the cards do. */
function inColumns(columns: number, count: number, room: Size, mostOblong: number): Layout {
  const rows = Math.ceil(count / columns);
  const shortSide = Math.min(room.width, room.height);
  const [fullGap, fullMargin] = [(GAPS_SHARE * shortSide) / Math.sqrt(count), MARGIN_SHARE * shortSide];
  const spare = (length: number, cards: number): number =>
    (length - cards * SMALLEST_CARD - (cards - 1) * SMALLEST_GAP) / ((cards - 1) * fullGap + 2 * fullMargin);
  const ease = Math.min(1, spare(room.width, columns), spare(room.height, rows));
  const gap = Math.max(SMALLEST_GAP, ease * fullGap);
  const margin = Math.max(0, ease * fullMargin);

  const share = (length: number, cards: number): number =>
    Math.max(SMALLEST_CARD, Math.floor((length - 2 * margin + gap) / cards - gap));
  const [width, height] = [share(room.width, columns), share(room.height, rows)];
  const longest = Math.floor(mostOblong * Math.min(width, height));
  const card = { width: Math.min(width, longest), height: Math.min(height, longest) };
  return { columns, rows, card, gap, margin, fits: ease >= 0 };
}

/** A picture is as large as its card's short side, so that counts twice. */
const worth = ({ card: { width, height } }: Layout): number => width * height * Math.min(width, height);

/**
 * Full rows of the largest cards. Where none fit, a last row that is one card short is centred, since that is
 * better than scrolling. Failing that too, the longest full rows that fit across.
 */
export function layOut(count: number, room: Size, mostOblong = MOST_OBLONG): Layout {
  const all = range(count).map((index) => inColumns(count - index, count, room, mostOblong));
  const shortBy = (cards: number): Layout[] =>
    all.filter(({ columns, rows }) => columns * rows - count === cards);
  const best = (layouts: Layout[]): Layout | undefined =>
    layouts.filter(({ fits }) => fits).sort((a, b) => worth(b) - worth(a))[0];
  const fitsAcross = ({ columns }: Layout): boolean =>
    columns * (SMALLEST_CARD + SMALLEST_GAP) - SMALLEST_GAP <= room.width;
  return (
    best(shortBy(0)) ??
    best(shortBy(1)) ??
    shortBy(0).find(fitsAcross) ??
    inColumns(1, count, room, mostOblong)
  );
}
