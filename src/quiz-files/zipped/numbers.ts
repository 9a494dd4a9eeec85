import { attribute, elements, firstElement } from '../xml.ts';

const DAY = 86_400_000;
const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
const LONGEST_FORMAT = 255;

/** The formats that Excel knows by number, as far as they change what a cell says. */
const BUILT_IN = new Map<number, string>([
  [2, '0.00'],
  [3, '#,##0'],
  [4, '#,##0.00'],
  [9, '0%'],
  [10, '0.00%'],
  [12, '# ?/?'],
  [13, '# ??/??'],
  [14, 'yyyy-mm-dd'],
  [15, 'd-mmm-yy'],
  [16, 'd-mmm'],
  [17, 'mmm-yy'],
  [18, 'h:mm AM/PM'],
  [19, 'h:mm:ss AM/PM'],
  [20, 'h:mm'],
  [21, 'h:mm:ss'],
  [22, 'yyyy-mm-dd h:mm'],
  [45, 'mm:ss'],
  [46, 'h:mm:ss'],
]);

/** The number format of each cell style, by the style's index. */
export function formatsIn(styles: string): string[] {
  const codes = new Map(BUILT_IN);
  for (const format of elements(firstElement(styles, 'numFmts'), 'numFmt')) {
    codes.set(
      Number(attribute(format, 'numFmtId')),
      attribute(format, 'formatCode').slice(0, LONGEST_FORMAT),
    );
  }
  const cellStyles = elements(firstElement(styles, 'cellXfs'), 'xf');
  return Array.from(cellStyles, (style) => codes.get(Number(attribute(style, 'numFmtId'))) ?? '');
}

/** A number as its author saw it: 50% is stored as 0.5, and a quarter past three as 0.135. */
export function showNumber(
  value: number,
  format: string,
  epoch: keyof typeof EPOCHS,
): { shown: string; isDate?: true } {
  const [positive = ''] = format.split(';');
  const code = positive.replace(/"[^"]*"|\[[^[\]]*\]|[\\_*].|general/gi, '');
  const moment = new Date(EPOCHS[epoch] + Math.round(value * 86_400) * (DAY / 86_400));
  if (/[dmyhs]/i.test(code) && !Number.isNaN(moment.getTime())) {
    const isDate = /[dy]|mmm/i.test(code);
    return isDate ? { shown: showDate(moment, code), isDate } : { shown: showTime(moment, code) };
  }
  if (code.includes('?/')) return { shown: showFraction(value) };

  const scaled = Number((code.includes('%') ? value * 100 : value).toPrecision(15));
  const decimals = Math.min(/\.(0+)/.exec(code)?.[1]?.length ?? 0, 15);
  // Padded as the format asks, but never rounded: two options must not become one.
  const padded = Number(scaled.toFixed(decimals)) === scaled ? scaled.toFixed(decimals) : String(scaled);
  const digits = code.includes('#,#')
    ? padded.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','))
    : padded;
  const literals = positive.replace(/\[\$([^\]-]*)[^\]]*\]/g, '$1').replace(/\[[^[\]]*\]|[_*].|["\\@]/g, '');
  const shown = literals.replace(/general|[#0][#0,.?]*(?:e[+-]0+)?/i, digits);
  return { shown: shown === literals && !literals.includes(digits) ? digits : shown.trim() };
}

function showDate(moment: Date, code: string): string {
  const parts = {
    day: /d/i.test(code) ? 'numeric' : undefined,
    year: /y/i.test(code) ? 'numeric' : undefined,
  } as const;
  return dateFormat(parts).format(moment);
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

function dateFormat(parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify(parts);
  const format =
    dateFormats.get(key) ?? new Intl.DateTimeFormat('en-GB', { ...parts, month: 'long', timeZone: 'UTC' });
  dateFormats.set(key, format);
  return format;
}

function showTime(moment: Date, code: string): string {
  const two = (part: number): string => String(part).padStart(2, '0');
  const hours = moment.getUTCHours();
  const rest = `${two(moment.getUTCMinutes())}${/s/i.test(code) ? `:${two(moment.getUTCSeconds())}` : ''}`;
  if (/am\/pm/i.test(code)) return `${hours % 12 || 12}:${rest} ${hours < 12 ? 'am' : 'pm'}`;
  return /h/i.test(code) || hours > 0 ? `${hours}:${rest}` : rest;
}

function showFraction(value: number): string {
  const [whole, part] = [Math.trunc(value), Math.abs(value % 1)];
  for (let below = 2; below <= 100 && part > 0; below++) {
    const above = Math.round(part * below);
    if (Math.abs(part * below - above) < 1e-6)
      return `${whole ? `${whole} ` : value < 0 ? '-' : ''}${above}/${below}`;
  }
  return String(value);
}
