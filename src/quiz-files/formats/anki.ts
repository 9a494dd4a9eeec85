import { unusable } from '../draft.ts';
import type { Draft, Drafts } from '../draft.ts';
import { hasPicture, htmlToText } from '../html.ts';
import { openingLines } from '../lines.ts';
import { lastIndexWhere } from '../lists.ts';
import { onLine } from '../places.ts';
import { SEPARATORS, splitRows } from '../table/split.ts';
import { t } from '../text.ts';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i;
const NAMED_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

/** Anki's "Notes in plain text", known by its # lines. Without them it is a plain list of pairs. */
export function readAnki(content: string): Drafts | undefined {
  const opening = openingLines(content);
  const settings = new Map<string, string>();
  for (const line of opening) {
    const [, name, value = ''] = SETTING.exec(line) ?? [];
    if (name) settings.set(name.toLowerCase(), value.trim());
  }
  if (settings.size === 0) return undefined;

  const named = settings.get('separator') ?? '';
  const firstNote = opening.find((line) => !line.startsWith('#')) ?? '';
  const declared = NAMED_SEPARATORS.get(/^[a-z]*/.exec(named.toLowerCase())?.[0] ?? '') ?? named;
  // A spreadsheet that saves the file again changes the separator, but not the line that names it.
  const separator =
    [declared, ...SEPARATORS].find((candidate) => candidate && firstNote.includes(candidate)) ?? '\t';
  const column = (name: string): number => parseInt(settings.get(`${name} column`) ?? '0') - 1;
  const asides = ['notetype', 'deck', 'tags', 'guid'].map(column);
  const isHtml = /^true/i.test(settings.get('html') ?? '');
  const plain = (field: string): string =>
    (isHtml ? htmlToText(field) : field).replace(/\[sound:[^[\]]*\]/g, '');

  const rows = splitRows(content, separator);
  const lastSetting = lastIndexWhere(rows.slice(0, opening.length), ({ cells }) =>
    SETTING.test(cells.join(separator)),
  );
  const drafts = rows.slice(lastSetting + 1).map(({ cells, number }): Draft => {
    const [front = '', back = ''] = cells.filter((_, at) => !asides.includes(at));
    const [place, question] = [onLine(number), plain(front)];
    if (/\{\{c\d+::/.test(front)) return unusable(place, question, t('skipped.otherType.cloze'));
    if (isHtml && hasPicture(front)) return unusable(place, question, t('skipped.needsPicture'));
    return {
      place,
      question,
      options: [],
      back: plain(back),
      category: cells[column('deck')]?.split('::').at(-1),
    };
  });
  return { format: 'anki', drafts, category: settings.get('deck') };
}
