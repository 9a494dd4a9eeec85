import { checkEntryCount, unusable, type Draft, type ParsedFile } from '../draft.ts';
import { share } from '../lists.ts';
import { onLine } from '../places.ts';
import { t } from '../text.ts';
import { endsSentence, isRound, type TypedLine } from './shapes.ts';

/** Those least likely to occur inside a card come first. */
const SEPARATORS = [/\n/, /::/, /[-=]{1,2}>|[→⇒]/, /\s[=＝]\s/, /\s[-–—]{1,2}\s/, /[=＝]/, /:\s|：/];
const LAST_RESORTS = [/[–—]/, /:/, /\s\/\s/, /-\s|\s-/, /-/];
/** Quizlet lets its users type any separator, such as @@. */
const INVENTED = /(?:\S(([@#$%^*~_<>])\2{0,4})\S|\s(([@#$%^*~_<>])\4{0,4})\s)/;
const PAIRED_SHARE = 0.75;
const NUMBERING = /^(?:\p{Nd}{1,5}(?:[.)]\s|、)|[-*•]\s)/u;
const HEADINGS = /^(?:term|word|front|question)\W+(?:definition|meaning|translation|back|answer)$/i;
const SAMPLE = 400;
const MOST_ON_A_LINE = 100_000;

/** Quizlet's export and other lists of pairs, with whichever separators their author chose. */
export function cardsIn(typed: TypedLine[]): ParsedFile | undefined {
  const lines = oneToALine(typed).filter(({ words }) => words.trim() && !HEADINGS.test(words));
  const isNumbered = share(lines, ({ words }) => NUMBERING.test(words)) > 0.5;
  const sidesOf = ({ words }: TypedLine, separator: RegExp | string): string[] => {
    const bare = isNumbered ? words.replace(NUMBERING, '') : words;
    // "10 - 3" is a sum with no answer.
    const sides = /^[\d.,]{1,9}\s?[-–:/]\s?[\d.,]{1,9}$/.test(bare) ? [bare] : bare.split(separator, 4);
    return sides.map((side) => side.replaceAll('\t', ' ').trim()).filter(Boolean);
  };
  const [, tight, , invented = tight ?? '\n'] = INVENTED.exec(lines.at(-1)?.words ?? '') ?? [];
  const sample = lines.slice(0, SAMPLE).filter((line, at) => !isGroupHeading(line, lines[at + 1]));
  const separator = [...SEPARATORS, ...LAST_RESORTS, invented].find((each) =>
    arePairs(sample.map((line) => sidesOf(line, each))),
  );
  if (!separator) return undefined;
  checkEntryCount(lines.length);

  const mostAsk = share(sample, ({ words }) => words.includes('?')) > 0.6;
  let category: string | undefined;
  const drafts = lines.flatMap((line, at): Draft | Draft[] => {
    const [question = '', back, ...more] = sidesOf(line, separator);
    const { words, number, afterBlank, isHeading } = line;
    // A title may have a colon or a dash of its own.
    const standsApart = afterBlank && lines[at + 1]?.afterBlank && lines[at + 2]?.afterBlank === false;
    const isOdd = !back || (isNumbered ? !NUMBERING.test(words) : mostAsk && !words.includes('?'));
    if (at === 0 && (isHeading || isOdd) && !isRound(words)) category = words.replace(/:$/, '');
    if (isGroupHeading(line, lines[at + 1]) || (isOdd && (at === 0 || isRound(words)))) return [];
    if (!back || more[0] || (at === 0 && standsApart))
      return unusable(onLine(number), words, t('skipped.notAPair'));
    return { place: onLine(number), question, options: [], back };
  });
  return { format: 'pairs', drafts, category };
}

/** Plain words, with a gap above them and cards straight below. */
const isGroupHeading = ({ isHeading, afterBlank, words }: TypedLine, next?: TypedLine): unknown =>
  isHeading || (afterBlank && next?.afterBlank === false && /^[\p{L}\p{M}\p{N} ]+:?$/u.test(words));

/** Quizlet can put all of its cards on one line, or each on two. */
function oneToALine(lines: TypedLine[]): TypedLine[] {
  const [first] = lines;
  if (first && lines.length === 1)
    return first.words
      .split(/##/.test(first.words) ? '##' : /[;|]/, MOST_ON_A_LINE)
      .map((words) => ({ ...first, words }));
  const isFront = ({ words }: TypedLine): boolean => !endsSentence(words) && !/[:=,]|\s[-–—]\s/.test(words);
  const areInTwos =
    lines.length > 5 &&
    lines.every((line, at) => (at % 2 ? !line.afterBlank : line.afterBlank && isFront(line)));
  if (!areInTwos) return lines;
  return lines.flatMap((line, at) =>
    at % 2 ? [] : { ...line, words: `${line.words}\n${lines[at + 1]?.words ?? ''}` },
  );
}

function arePairs(rows: string[][]): boolean {
  const pairs = rows.filter(({ length }) => length === 2);
  const fronts = new Set(pairs.map(([front]) => front));
  // The first row may be a title.
  const mostlyPaired =
    2 * pairs.length >= rows.length && share(rows.slice(1), (row) => row[1]) >= PAIRED_SHARE;
  // "Q: …" and "A: …" lines split in two as well, but their fronts repeat.
  return mostlyPaired && fronts.size > 1 && pairs.length - fronts.size < Math.max(2, pairs.length / 3);
}
