/** The least room that a finger needs. */
const SMALLEST_PLACE = 44;

export interface ShelfLayout {
  /** How many toys stand on each shelf. */
  columns: number;
  /** The width of each toy's place, in pixels. */
  place: number;
}

/**
 * A few toys are as large as the shelves are tall, and more stand closer together. The shelves are never full: past
 * that they go on sideways, and a toy that is cut by the edge shows that there are more.
 */
export function shelfLayout(count: number, shelves: number, width: number, height: number): ShelfLayout {
  const needed = Math.ceil(count / shelves);
  const most = Math.floor(width / SMALLEST_PLACE);
  if (needed > most) {
    const inView = Math.max(Math.floor(width / SMALLEST_PLACE - 0.4), 1) + 0.4;
    return { columns: needed, place: Math.max(width / inView, SMALLEST_PLACE) };
  }
  const roomy = Math.min(Math.round(width / (height / shelves)), most);
  const columns = Math.max(needed, roomy, 1);
  return { columns, place: Math.max(width / columns, SMALLEST_PLACE) };
}
