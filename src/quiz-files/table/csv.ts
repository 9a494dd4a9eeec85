import type { Drafts } from '../draft.ts';
import { onLine } from '../places.ts';
import type { Place } from '../reading.ts';
import { findHeader } from './header.ts';
import type { Header } from './header.ts';
import { isWide, readHeaderless } from './headerless.ts';
import { SEPARATORS, splitRows } from './split.ts';
import type { Row } from './split.ts';
import { readTable } from './table.ts';

const OPENING_CHARACTERS = 50_000;

const placeOf = ({ number }: Row): Place => onLine(number);
const openingOf = (content: string): string => content.trimStart().slice(0, OPENING_CHARACTERS);
const namedColumns = (header?: Header): number =>
  Object.values({ ...header?.fields, unknown: [] }).flat().length;

/** The separator is whichever reveals the most known headings, so a title or a `sep=` line cannot mislead. */
export function readCsv(content: string): Drafts | undefined {
  const opening = openingOf(content);
  const declared = /^"?sep=(.)/i.exec(opening)?.[1];
  const [best] = [...(declared ? [declared] : []), ...SEPARATORS, ':', '~', '^']
    .map((separator) => ({ separator, header: findHeader(splitRows(opening, separator)) }))
    .filter(
      ({ separator, header }) =>
        namedColumns(header) > (SEPARATORS.includes(separator) || separator === declared ? 0 : 3),
    )

    .sort((a, b) => namedColumns(b.header) - namedColumns(a.header));
  if (!best) return undefined;
  // A Markdown table rules a line under its header.
  const rows = splitRows(content, best.separator).filter(
    ({ cells }) => !cells.every((cell) => /^(:?-{2,}:?)?$/.test(cell)),
  );
  const header = findHeader(rows);
  return header && readTable(rows, header, placeOf);
}

export function readCsvWithoutHeader(content: string): Drafts | undefined {
  const separator = SEPARATORS.find((candidate) => isWide(splitRows(openingOf(content), candidate)));
  return separator === undefined ? undefined : readHeaderless(splitRows(content, separator), placeOf);
}
