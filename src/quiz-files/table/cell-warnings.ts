import { warnAt } from '../places.ts';
import type { Place } from '../reading.ts';
import { t } from '../text.ts';
import type { Row } from './rows.ts';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
/** How Excel writes back what was typed as 1/2 or 3-4. */
const MANGLED = new RegExp(
  `^(?:\\d{1,2}-${MONTH}(?:-\\d{2,4})?|${MONTH}-\\d{2}|\\d{4}-\\d\\d-\\d\\d[ T]00:00:00)$`,
  'i',
);
const FULL_DATE = /^(?:\d{1,2}[/.]\d{1,2}[/.]\d{4}|\d{4}-\d\d-\d\d)$/;
const FRACTION_OR_RANGE = /^\d+[/-]\d+$/;

/** Excel leaves these in place of an entry such as "=5" or "-ing" that it took for a formula. */
export function errorIn(cells: string[]): string | undefined {
  const errors = cells.filter((cell) => /^#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|ERROR!)$/.test(cell));
  // Several different ones are a question about spreadsheets.
  return new Set(errors).size === 1 ? errors[0] : undefined;
}

export function cellWarnings(
  rows: Row[],
  content: number[],
  pictures: number[],
  placeOf: (row: Row) => Place,
): string[] {
  const dated = rows.filter(({ cells, dates }) => {
    const used = content.map((key) => cells[key] ?? '');
    if (content.some((key) => dates?.includes(key)) || used.some((cell) => MANGLED.test(cell))) return true;
    const whole = used.filter((cell) => FULL_DATE.test(cell)).length;
    return whole === 1 || (whole > 1 && used.some((cell) => FRACTION_OR_RANGE.test(cell)));
  });
  const pictured = rows.filter(({ cells }) => pictures.some((at) => cells[at]));
  const joined = rows.filter(({ runsOn }) => runsOn);
  return [
    ...warnAt(dated.map(placeOf), (places) => t('warning.dates', { places })),
    ...warnAt(pictured.map(placeOf), (places) => t('warning.pictures', { places })),
    ...warnAt(joined.map(placeOf), (places) => t('warning.runsOn', { places })),
  ];
}
