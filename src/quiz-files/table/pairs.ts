import { checkEntryCount, unusable } from '../draft.ts';
import type { Draft, Drafts } from '../draft.ts';
import { openingLines } from '../lines.ts';
import { share } from '../lists.ts';
import type { Place } from '../reading.ts';
import { t } from '../text.ts';
import { SEPARATORS, splitRows } from './split.ts';
import type { Row } from './split.ts';

/** Those least likely to occur inside a card come first. */
const BETWEEN_SIDES = ['\t', '::', '|', ' - ', ' – ', ' — ', '=>', '->', ';', '=', ',', ':', ' / ', '-'];
const BETWEEN_CARDS = [';', '|', '##'];
const PAIRED_SHARE = 0.75;

const isPair = ({ cells }: Row): boolean => cells.filter(Boolean).length === 2;

const belowTitle = (rows: Row[]): Row[] =>
  rows.slice(
    Math.max(
      rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1),
      0,
    ),
  );

/** "2+2=?,3,4,5,B" splits in two at its =, but rows of one width are a table. */
function isTable(opening: string): boolean {
  return SEPARATORS.some((separator) => {
    const rows = splitRows(opening, separator);
    const width = rows.at(-1)?.cells.length ?? 0;
    return rows.length > 1 && width > 3 && share(rows, ({ cells }) => cells.length === width) >= PAIRED_SHARE;
  });
}

/** Quizlet's export and other lists of pairs, with whichever separators their author chose. */
export function readPairs(content: string): Drafts | undefined {
  const layouts = [content];
  if (openingLines(content).length === 1) {
    for (const between of BETWEEN_CARDS)
      if (content.includes(between)) layouts.push(content.replaceAll(between, '\n'));
  }
  for (const layout of layouts) {
    const opening = openingLines(layout).join('\n');
    // Quizlet lets its users type any separator, such as @@.
    const invented =
      /([@#$%^*~_<>])\1{0,4}/.exec(opening.slice(opening.lastIndexOf('\n') + 1))?.slice(0, 1) ?? [];
    for (const separator of [...BETWEEN_SIDES, ...invented]) {
      const rows = splitRows(opening, separator);
      if (arePairs(rows) && (SEPARATORS.includes(separator) || !isTable(opening))) {
        if (SEPARATORS.includes(separator)) return undefined;
        return pairsFrom(splitRows(layout, separator), 'line');
      }
      // Every line has several of these: it is a wider table, whatever else its cells contain.
      if (rows.length > 1 && share(rows, ({ cells }) => cells.length > 2) >= PAIRED_SHARE) break;
    }
  }
  return undefined;
}

function arePairs(rows: Row[]): boolean {
  const body = belowTitle(rows);
  const pairs = body.filter(isPair);
  const fronts = new Set(pairs.map(({ cells }) => cells.find(Boolean)));
  const mostlyPaired =
    2 * pairs.length >= rows.length && share(body, ({ cells }) => cells.length > 1) >= PAIRED_SHARE;
  // "Q: …" and "A: …" lines split in two as well, but their fronts repeat.
  return mostlyPaired && fronts.size > 1 && 2 * fronts.size > pairs.length;
}

function pairsFrom(rows: Row[], unit: Place['unit']): Drafts {
  checkEntryCount(rows.length);
  const drafts = belowTitle(rows).map((row): Draft => {
    const place = { unit, number: row.number };
    const sides = row.cells.filter(Boolean);
    const [question = '', back] = sides;
    return isPair(row)
      ? { place, question, options: [], back }
      : unusable(place, sides.join(' '), t('skipped.notAPair'));
  });
  return { format: 'pairs', drafts };
}
