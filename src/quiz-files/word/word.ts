import { MAX_OPTIONS } from '../../../machines/shared/deck.ts';
import { checkEntryCount, type ParsedFile } from '../draft.ts';
import { hasQuestionMark } from '../lines.ts';
import type { ReadOptions } from '../reading.ts';
import { readCsv, readCsvWithoutHeader } from '../table/csv.ts';
import type { Sheet } from '../table/rows.ts';
import { readSheets } from '../table/sheets.ts';
import { t } from '../text.ts';
import { parseLabel } from '../typed/labels.ts';
import type { TypedLine } from '../typed/shapes.ts';
import { readLines } from '../typed/typed.ts';
import { UnusableFileError } from '../unusable-file.ts';
import { childrenOf, elements, firstElement, type Element } from '../xml.ts';
import type { Zip } from '../zipped/unzip.ts';
import { paragraphReader, type Paragraph } from './paragraphs.ts';
import { picturesOfDocument, withoutPictures } from './pictures.ts';
import { isLayout, linesOfLayout, rowsOf, type Table } from './tables.ts';

/** A document's paragraphs are typed text, and its quiz tables are sheets. */
export function readWord(zip: Zip, options: ReadOptions): ParsedFile {
  const { images, place, within, settle } = picturesOfDocument(zip);
  const readParagraph = paragraphReader(zip, place);
  const tableOf = (table: Element): Table =>
    [...elements(table, 'tr')]
      .filter((row) => !firstElement(childrenOf(row, 'trPr')[0], 'del'))
      .map((row) =>
        Array.from(elements(row, 'tc'), (cell) => linesIn(cell).filter(({ words }) => words.trim())),
      );
  const linesIn = (parent?: Element): Paragraph[] => [...elements(parent, 'p', 'tbl')].flatMap(linesOf);
  // A text box is written twice, for new and old versions of Word.
  const boxesIn = (paragraph: Element): Paragraph[] =>
    [...elements(paragraph, 'txbxContent', 'Fallback', 'del')].flatMap((box) =>
      box.name === 'txbxContent' ? linesIn(box) : [],
    );
  const linesOf = (block: Element): Paragraph[] =>
    block.name === 'p' ? [...readParagraph(block), ...boxesIn(block)] : linesOfLayout(tableOf(block));

  const [lines, sheets]: [TypedLine[], Sheet[]] = [[], []];
  let number = 0;
  for (const block of elements(zip.text('word/document.xml'), 'p', 'tbl')) {
    const table = block.name === 'tbl' ? tableOf(block) : undefined;
    if (table && !isLayout(table, lines.at(-1)?.words))
      checkEntryCount(
        sheets.push({ name: t('tableName', { number: sheets.length + 1 }), rows: rowsOf(table, within) }),
      );
    else
      for (const line of table ? linesOfLayout(table) : linesOf(block)) {
        const words = line.words.trim();
        number++;
        if (words) checkEntryCount(lines.push({ ...line, words, number, afterBlank: false }) / MAX_OPTIONS);
      }
  }

  const typed = readLines(withPicturesBelow(lines));
  const hasQuestions = ({ rows }: Sheet): boolean => rows.some(({ cells }) => hasQuestionMark(cells.join()));
  // Beside typed questions, a table with none is a form for a name or a score.
  const isTabled = typed ? sheets.some(hasQuestions) : sheets.length > 0;
  const text = lines.map(({ words }) => words).join('\n');
  const found = isTabled
    ? joined(readSheets(sheets, options), sheets, typed)
    : (typed ?? readCsv(text, options) ?? readCsvWithoutHeader(text, options));
  if (!found) throw new UnusableFileError(t('file.emptyDocument'));
  const leftOut = isTabled ? [] : sheets.map(({ name }) => t('warning.tableLeftOut', { table: name }));
  const warnings = [...(found.warnings ?? []), ...leftOut];
  return { ...found, format: 'word', drafts: found.drafts.map(settle), images, warnings };
}

/** Where the first question has a picture above it, and others do too, each picture belongs to the question below. */
function withPicturesBelow(lines: TypedLine[]): TypedLine[] {
  const numbered = lines.flatMap(({ words }, at) => (/^\d/.test(parseLabel(words)?.name ?? '') ? at : []));
  const pictured = new Set(
    numbered.filter((at) => at > 0 && withoutPictures(lines[at - 1]?.words ?? '') === ''),
  );
  if (!pictured.has(numbered[0] ?? 0) || pictured.size < 0.75 * Math.max(numbered.length, 2)) return lines;
  return lines
    .map((line, at) =>
      pictured.has(at) ? { ...line, words: `${line.words} ${lines[at - 1]?.words}` } : line,
    )
    .filter((_, at) => !pictured.has(at + 1));
}

/** Typed questions and tables each mark their answers in their own way. */
function joined(tabled: ParsedFile, [first]: Sheet[], typed?: ParsedFile): ParsedFile {
  if (!typed) return tabled;
  const sheet = first?.name;
  const named = tabled.drafts.map((draft) => ({ ...draft, place: { sheet, ...draft.place } }));
  const markings = new Map([...(tabled.markings ?? [])].map(([name = sheet, marking]) => [name, marking]));
  return {
    ...tabled,
    category: typed.category,
    drafts: [...typed.drafts, ...named],
    markings: markings.set(undefined, typed),
  };
}
