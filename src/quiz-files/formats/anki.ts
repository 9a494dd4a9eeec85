import { range } from '../../../machines/shared/list.ts';
import { unusable } from '../draft.ts';
import type { Draft, Drafts } from '../draft.ts';
import { fieldOf } from '../fields.ts';
import { hasMedia, htmlToText, imagesIn, looksLikeHtml } from '../html.ts';
import { openingLines } from '../lines.ts';
import { lastIndexWhere, share } from '../lists.ts';
import { onLine } from '../places.ts';
import type { ReadOptions } from '../reading.ts';
import { splitRows } from '../table/split.ts';
import { t } from '../text.ts';

const SETTING =
  /^"?#\s?(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)\s?:(.*)$/i;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', pipe: '|', semicolon: ';', comma: ',', colon: ':', space: ' ' }),
);
const SOUND = /\[(sound|anki):[^[\]]*\]/g;
/** An export without HTML leaves a picture's file name in its place. */
const PICTURE_NAME = /(^|\s)[\w-]+\.(png|jpe?g|gif|webp|svg)$/i;

/** Anki's "Notes in plain text", known by its # lines. Without them it is a plain list of pairs. */
export function readAnki(content: string, options: ReadOptions): Drafts | undefined {
  const opening = openingLines(content);
  const settings = new Map<string, string>();
  for (const line of opening) {
    const [, name, value = ''] = SETTING.exec(line) ?? [];
    if (name) settings.set(name.toLowerCase(), value.trim());
  }
  if (settings.size === 0) return undefined;

  const named = settings.get('separator') ?? '';
  const declared = SEPARATORS.get(/^[a-z]*/.exec(named.toLowerCase())?.[0] ?? '') ?? named;
  const firstNotes = opening.filter((line) => !line.startsWith('#')).join('\n');
  // A spreadsheet that saves the file again changes the separator, but not the line that names it.
  const separator =
    [declared, '\t', '|', ';', ','].find(
      (each) => each && share(splitRows(firstNotes, each), ({ cells }) => cells.length > 1) > 0.5,
    ) ??
    (declared || '\t');

  const rows = splitRows(content, separator);
  const lastSetting = lastIndexWhere(rows.slice(0, opening.length), ({ cells }) =>
    SETTING.test(cells[0] ?? ''),
  );
  // A # starts a comment, but may also start a note's id.
  const notes = rows
    .slice(lastSetting + 1)
    .filter(({ cells }) => cells.length > 1 || !cells[0]?.startsWith('#'));

  const column = (name: string): number => parseInt(settings.get(`${name} column`) ?? '0') - 1;
  const asides = ['notetype', 'deck', 'tags', 'guid'].map(column);
  const names = splitRows(settings.get('columns') ?? '', separator)[0]?.cells ?? [];
  const roles = names.map((name) => (/^guid$/i.test(name) ? 'aside' : fieldOf(name, name).role));
  const fields = range(Math.max(2, ...notes.slice(0, 100).map(({ cells }) => cells.length))).filter(
    (at) => !asides.includes(at) && roles[at] !== 'aside' && roles[at] !== 'category',
  );
  const said = options.columns ?? roles;
  const asked =
    fields.find((at) => said[at] === 'question') ?? fields.find((at) => said[at] !== 'answer') ?? 0;
  const answered = fields.find((at) => said[at] === 'answer') ?? fields.find((at) => at !== asked) ?? -1;

  const html = settings.get('html');
  const isHtml = (field: string): boolean => (html ? /^true/i.test(html) : looksLikeHtml(field));
  const plain = (field = ''): string => (isHtml(field) ? htmlToText(field) : field).replace(SOUND, '').trim();
  const shows = (field: string): boolean =>
    isHtml(field) ? imagesIn(field).length > 0 : PICTURE_NAME.test(field);
  const drafts = notes.map(({ cells, number }): Draft => {
    const [front = '', back = ''] = [cells[asked], cells[answered]];
    const [place, question] = [onLine(number), plain(front)];
    if (cells.some((cell) => /\{\{c\d+::/.test(cell)))
      return unusable(place, question, t('skipped.otherType.cloze'));
    if (shows(front) || (shows(back) && !plain(back).replace(PICTURE_NAME, '')))
      return unusable(place, question, t('skipped.needsPicture'));
    if ([front, back].some((side) => (isHtml(side) && hasMedia(side)) || (side.match(SOUND) && !plain(side))))
      return unusable(place, question, t('skipped.needsMedia'));
    const [explanation, category] = [cells[said.indexOf('explanation')], cells[column('deck')]];
    return {
      place,
      question,
      options: [],
      back: plain(back),
      explanation: plain(explanation),
      category: lastDeck(category),
    };
  });
  const isGuess =
    !said.includes('answer') && notes.some(({ cells }) => fields.filter((at) => cells[at]).length > 2);
  const warnings = isGuess ? [t('warning.moreFields', { front: asked + 1, back: answered + 1 })] : [];
  return { format: 'anki', drafts, category: lastDeck(settings.get('deck')), warnings };
}

const lastDeck = (path?: string): string | undefined => path?.split('::').at(-1);
