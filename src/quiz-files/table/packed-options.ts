import { splitRows } from './split.ts';

/** The options packed into one cell: "Cow|Duck", "Cow; Duck", one to a line, or a list in brackets. */
export function splitCell(cell: string, separator: string): string[] {
  const list = /^[[{](.*)[\]}]$/s.exec(cell)?.[1];
  if (list === undefined) {
    if (separator === 'letters')
      return cell
        .split(/[\s,;](?=\(?[a-h][.)]\s)/i)
        .map((part) => part.trim().replace(/[,;]$/, ''))
        .filter(Boolean);
    return separator === ',' ? commaSeparated(cell) : cell.split(separator).map((part) => part.trim());
  }
  if (!/^\s*["']/.test(list)) return commaSeparated(list);
  const items = list.match(/"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?/gs) ?? [];
  return items.map((item) =>
    item
      .slice(1, -1)
      .replace(/\\u([\da-f]{4})|\\(.)/gi, unescape)
      .trim(),
  );
}

const unescape = (_: string, code?: string, letter = ''): string =>
  code ? String.fromCharCode(parseInt(code, 16)) : letter === 'n' ? '\n' : letter;

/** In "1,000, 2,000" only the comma with a space parts the options. */
const commaSeparated = (cell: string): string[] =>
  /\d,\d{3}/.test(cell) && cell.includes(', ') ? cell.split(', ') : (splitRows(cell, ',')[0]?.cells ?? []);

/** The separator inside a column of packed options, decided once for all its cells. */
export function separatorWithin(cells: string[]): string {
  const filled = cells.filter(Boolean);
  const isCommon = (test: (cell: string) => boolean): boolean =>
    2 * filled.filter(test).length > filled.length;
  const plain = ['\n', '||', '|', ';'].find((separator) => isCommon((cell) => cell.includes(separator)));
  if (plain) return plain;
  if (isCommon((cell) => /^\(?a[.)]\s/i.test(cell))) return 'letters';
  return [',', ' / ', '/'].find((separator) => isCommon((cell) => cell.includes(separator))) ?? '\n';
}
