import { share } from '../lists.ts';
import { findHeader } from './header.ts';
import { filledCount, type Row } from './rows.ts';
import { MOST } from './cells.ts';

const LONGEST_TITLE = 30;

/** Quizlet quotes nothing, so a back's own commas and line breaks are put back. Rows that are not cards stay as they are. */
export function mendCards(rows: Row[], separator: string): Row[] {
  // The separator that parts the sides has no space after it, and the ones in a sentence do.
  const isSentence = ({ cells, spaced = [] }: Row): boolean =>
    !spaced.includes(1) && spaced.length === cells.length - 2;
  const parted = rows.filter((row) => filledCount(row) > 1);
  const header = findHeader(rows);
  const areCards =
    parted.some((row) => filledCount(row) < 4) &&
    share(parted, (row) => filledCount(row) === 2 || isSentence(row)) >= MOST &&
    parted.length * (separator === '\t' ? 3 : 2) >= rows.length;
  if (!areCards || (header && filledCount(header) > 2)) return rows;

  const cards: Row[] = [];
  rows.forEach((row, at) => {
    const [front = '', ...backs] = row.cells.filter(Boolean);
    const [card, next] = [cards.at(-1), rows[at + 1]];
    const follows = card?.cells[1] && row.cells.length === 1 && rows[at - 1]?.number === row.number - 1;
    const isOneOfSeveral = card?.runsOn || (next?.cells.length === 1 && next.number === row.number + 1);
    if (follows && !/:$|^#/.test(front) && (isOneOfSeveral || isUnlike(front, card.cells[0] ?? ''))) {
      card.cells[1] += `\n${front}`;
      card.runsOn = true;
    } else
      cards.push({
        ...row,
        cells: [front, ...(backs.length > 1 && isSentence(row) ? [backs.join(`${separator} `)] : backs)],
      });
  });
  return cards;
}

/** One short line alone may as well be a title, or a front that has lost its back. */
function isUnlike(line: string, front: string): boolean {
  const isSmall = (words: string): boolean => /^\p{Ll}/u.test(words);
  return (
    line.length > LONGEST_TITLE + front.length || /^[-•(]/.test(line) || (isSmall(line) && !isSmall(front))
  );
}
