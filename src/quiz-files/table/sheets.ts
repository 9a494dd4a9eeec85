import { checkEntryCount } from '../draft.ts';
import type { Drafts } from '../draft.ts';
import { listsOptions } from '../fields.ts';
import { placeNames } from '../places.ts';
import type { Place } from '../reading.ts';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';
import { findHeader } from './header.ts';
import { readHeaderless } from './headerless.ts';
import { arePairs, pairsFrom } from './pairs.ts';
import type { Row } from './split.ts';
import { readTable } from './table.ts';

interface Sheet {
  name: string;
  rows: Row[];
}

/** Joins every sheet that has a header into one deck. With no header anywhere, the first sheet is read. */
export function readSheets(all: Sheet[]): Drafts {
  const sheets = all.filter(({ rows }) => rows.length > 0);
  const headed = sheets.flatMap((sheet) => {
    const header = findHeader(sheet.rows);
    return header ? { ...sheet, header } : [];
  });
  const withOptions = headed.filter(({ header }) => listsOptions(header.fields));
  const chosen = withOptions.length > 0 ? withOptions : headed;
  const tables = chosen.map(({ name, rows, header }) =>
    readTable(rows, header, ({ number }): Place => ({
      unit: 'row',
      number,
      ...(chosen.length > 1 && { sheet: name }),
    })),
  );
  const [first = readBare(sheets[0]?.rows ?? []), ...others] = tables;
  const used = new Set((chosen.length > 0 ? chosen : sheets.slice(0, 1)).map(({ name }) => name));
  const drafts = [first, ...others].flatMap((table) => table.drafts);
  checkEntryCount(drafts.length);
  return {
    format: first.format,
    drafts,
    layout: others.every(({ layout }) => layout === first.layout) ? first.layout : undefined,
    modes: others.length === 0 ? first.modes : undefined,
    warnings: [
      ...[first, ...others].flatMap(({ warnings = [] }) => warnings),
      ...sheets
        .filter(({ name }) => !used.has(name))
        .map(({ name }) => t('warning.sheetLeftOut', { sheet: name })),
    ],
  };
}

function readBare(rows: Row[]): Drafts {
  if (rows.length === 0) throw new UnusableFileError(t('file.noQuestions'));
  const placeOf = ({ number }: Row): Place => ({ unit: 'row', number });
  const found = arePairs(rows) ? pairsFrom(rows, 'row') : readHeaderless(rows, placeOf);
  const dated = rows.filter(({ dates }) => dates?.length);
  return dated.length > 0
    ? {
        ...found,
        warnings: [...(found.warnings ?? []), t('warning.dates', { places: placeNames(dated.map(placeOf)) })],
      }
    : found;
}
