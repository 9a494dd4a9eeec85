import { range } from '../../../machines/shared/list.ts';
import { clip } from '../clip.ts';
import { unusable, type Draft, type ParsedFile } from '../draft.ts';
import { fieldOf } from '../fields.ts';
import { hasMedia, htmlToText, imagesIn, looksLikeHtml } from '../html.ts';
import { openingLines } from '../lines.ts';
import { lastIndexWhere, share } from '../lists.ts';
import { onLine } from '../places.ts';
import type { Column, Guidance, ReadOptions } from '../reading.ts';
import type { Row } from '../table/rows.ts';
import { readSheets } from '../table/sheets.ts';
import { splitRows } from '../table/split.ts';
import { t } from '../text.ts';

const SETTING =
  /^"?#\s?(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)\s?:(.*)$/i;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', pipe: '|', semicolon: ';', comma: ',', colon: ':', space: ' ' }),
);
const ROWS_SHOWN = 6;
const ID = /^\w{0,4}[-_]?\d+$/;
const SOUND = /\[(sound|anki):[^[\]]*\]/g;
/** An export without HTML leaves a picture's file name in its place. */
const PICTURE_NAME = /(^|\s)[\w-]+\.(png|jpe?g|gif|webp|svg)$/i;

type Settings = Map<string, string>;
/** What each column holds, where that is known. */
type Roles = (string | undefined)[];

/** Anki's "Notes in plain text", known by its # lines. Without them it is a plain list of pairs. */
export function readAnki(content: string, options: ReadOptions): ParsedFile | undefined {
  const opening = openingLines(content);
  const settings: Settings = new Map();
  for (const line of opening) {
    const [, name, value = ''] = SETTING.exec(line) ?? [];
    if (name) settings.set(name.toLowerCase(), value.trim());
  }
  if (settings.size === 0) return undefined;

  const named = settings.get('separator') ?? '';
  const declared = SEPARATORS.get(/^[a-z]*/.exec(named.toLowerCase())?.[0] ?? '') ?? named;
  const firstNotes = opening.filter((line) => !SETTING.test(line)).join('\n');
  // A spreadsheet that saves the file again changes the separator, but not the line that names it.
  const separator =
    [declared, '\t', '|', ';', ','].find(
      (each) =>
        each &&
        share(splitRows(firstNotes, each), ({ cells }) => cells.length > 1) > (each === declared ? 0 : 0.5),
    ) ?? declared;
  if (!separator) return undefined;
  const rows = splitRows(content, separator);
  const lastSetting = lastIndexWhere(rows.slice(0, opening.length), ({ cells }) =>
    SETTING.test(cells[0] ?? ''),
  );
  // A # starts a comment, but may also start a note's id.
  const notes = rows.slice(lastSetting + 1).filter(({ cells }) => cells[1] || !cells[0]?.startsWith('#'));

  const names = splitRows(settings.get('columns') ?? '', separator)[0]?.cells ?? [];
  const roles = options.columns ?? names.map((name) => fieldOf(name, name).role);
  if (roles.filter((role) => /option|wrong/.test(role ?? '')).length > 1) {
    const plain = notes.map((row) => ({
      ...row,
      cells: row.cells.map((cell) => sideOf(cell, settings).words),
    }));
    const heading = names.length > 0 ? [{ number: 0, cells: names }] : [];
    return readSheets([{ name: '', rows: [...heading, ...plain] }], {
      ...options,
      hasHeading: names.length > 0,
    });
  }
  return readCards(notes, roles, settings, options);
}

/** The front and back are the columns so named, or else the first two that are the note's own. */
function readCards(notes: Row[], roles: Roles, settings: Settings, said: Guidance): ParsedFile {
  const column = (name: string): number => parseInt(settings.get(`${name} column`) ?? '0') - 1;
  const asides = ['notetype', 'deck', 'tags', 'guid'].map(column);
  const sample = notes.slice(0, 100).map(({ cells }) => cells);
  const width = Math.max(0, ...sample.map(({ length }) => length));
  const fields = range(width).filter(
    (at) =>
      !asides.includes(at) &&
      !/aside|category|skip/.test(roles[at] ?? '') &&
      sample.some((cells) => cells[at]),
  );
  const isGuess = fields.length > 2 && !roles.includes('answer');
  if (isGuess && sample.every((cells) => ID.test(cells[fields[0] ?? 0] ?? ''))) fields.shift();
  const asked = roles.includes('question')
    ? roles.indexOf('question')
    : (fields.find((at) => roles[at] !== 'answer') ?? 0);
  const answered = roles.includes('answer')
    ? roles.indexOf('answer')
    : (fields.find((at) => at !== asked) ?? -1);

  const hasHeading = said.hasHeading ?? false;
  const drafts = notes.slice(hasHeading ? 1 : 0).map(({ cells, number }): Draft => {
    const [front, back] = [sideOf(cells[asked], settings), sideOf(cells[answered], settings)];
    const [place, question] = [onLine(number), front.words];
    if (cells.some((cell) => /\{\{c\d+::/.test(cell)))
      return unusable(place, question, t('skipped.otherType.cloze'));
    // Beside words, a picture on the back only illustrates the answer.
    const needsPicture = front.hasPicture || (back.hasPicture && !back.words.replace(PICTURE_NAME, ''));
    const problem = needsPicture
      ? t('skipped.needsPicture')
      : front.needsMedia || back.needsMedia
        ? t('skipped.needsMedia')
        : undefined;
    const explanation = sideOf(cells[roles.indexOf('explanation')], settings).words;
    const category = lastDeck(cells[column('deck')]);
    return { place, question, options: [], back: back.words, explanation, category, problem };
  });
  const warnings = isGuess ? [t('warning.moreFields', { front: asked + 1, back: answered + 1 })] : [];
  const columns = range(width).map(
    (at): Column => said.columns?.[at] ?? (at === asked ? 'question' : at === answered ? 'answer' : 'skip'),
  );
  const rows = sample
    .slice(0, ROWS_SHOWN)
    .map((cells) => range(width).map((at) => clip(sideOf(cells[at], settings).words)));
  const tables = isGuess || said.columns ? [{ rows, columns, hasHeading }] : undefined;
  return { format: 'anki', drafts, category: lastDeck(settings.get('deck')), warnings, tables };
}

function sideOf(
  field: string | undefined = '',
  settings: Settings,
): { words: string; hasPicture: boolean; needsMedia: boolean } {
  const declared = settings.get('html');
  const isHtml = declared ? /^true/i.test(declared) : looksLikeHtml(field);
  const text = isHtml ? htmlToText(field) : field;
  const words = text.replace(SOUND, '').trim();
  return {
    words,
    hasPicture: isHtml ? imagesIn(field).length > 0 : PICTURE_NAME.test(words),
    needsMedia: (isHtml && hasMedia(field)) || (text !== '' && words === ''),
  };
}

const lastDeck = (path?: string): string | undefined => path?.split('::').at(-1);
