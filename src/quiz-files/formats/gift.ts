import { MAX_OPTIONS } from '../../../machines/shared/deck.ts';
import { checkEntryCount, trueOrFalse, unusable, type Draft, type ParsedFile } from '../draft.ts';
import { linesOf, openingLines } from '../lines.ts';
import { t as nativeText } from '../native-text.ts';
import { onLine } from '../places.ts';
import { t } from '../text.ts';
import { categoryIn, explains, fromChoices, moodleText, type MoodleText } from './moodle-question.ts';

const SIGNS = /\{\s*(?:[=~#]|(?:t|f|true|false)\s*[#}])|^::.*::|\? ?\{\}$/gim;
/** Lines of a typed quiz, whose questions may well be about braces. */
const TYPED_SIGNS = /^(?:answer:|#q |\(?[ab][.)] )/gim;
const MARKUP = /^\s*\[(html|moodle|plain|markdown)\]/i;
const WEIGHT = /^\s*%(-?\d{1,3}(?:[.,]\d+)?)%/;
const CATEGORY = /^\$CATEGORY:/i;
const GAP = '_____';

/** Escaped characters hide among Unicode's noncharacters while the others are taken apart. */
const [ESCAPES, ESCAPED] = ['~=#{}:\\n', '~=#{}:\\\n'];
const FIRST_HIDDEN = 0xfdd0;
const hide = (words: string): string =>
  words.replace(/\\([~=#{}:\\n])/g, (_, sign: string) =>
    String.fromCharCode(FIRST_HIDDEN + ESCAPES.indexOf(sign)),
  );
const reveal = (words: string): string =>
  words.replace(/[\ufdd0-\ufdd7]/g, (hidden) => ESCAPED.charAt(hidden.charCodeAt(0) - FIRST_HIDDEN));

interface Block {
  line: number;
  lines: string[];
  braces: 'none' | 'open' | 'closed';
  category?: string;
}

export function readGift(content: string): ParsedFile | undefined {
  const opening = hide(openingLines(content).join('\n'));
  const [signs = 0, typedSigns = 0] = [SIGNS, TYPED_SIGNS].map((sign) => opening.match(sign)?.length);
  if (signs === 0 || 2 * signs < typedSigns) return undefined;
  const blocks = blocksOf(content);
  // Plain words above the first question are the file's title.
  const first = blocks.findIndex(({ lines, braces }) => braces !== 'none' || /^::|\?$/.test(lines.join()));
  const images = new Map<string, string>();
  const drafts = blocks.slice(Math.max(first, 0)).map((block) => toDraft(block, images));
  return { format: 'gift', drafts, images };
}

/** A blank line ends a question, except inside its braces; so does the start of the next one. */
function blocksOf(content: string): Block[] {
  const blocks: Block[] = [];
  let category: string | undefined;
  let ended = true;
  for (const line of linesOf(content)) {
    const words = hide(line.words);
    ended ||= line.afterBlank || CATEGORY.test(words);
    if (CATEGORY.test(words)) category = categoryIn(line.words.replace(CATEGORY, ''));
    if (/^(\/\/|```\w*$)/.test(words) || CATEGORY.test(words)) continue;
    let block = blocks.at(-1);
    if (!block || startsAnother(block, words, ended)) {
      // With no blank lines between questions, the words above an opening brace belong to it.
      const isAbove = block?.braces === 'closed' && !ended && words.startsWith('{');
      const above = isAbove
        ? block?.lines.splice(block.lines.findIndex((each) => each.includes('}')) + 1)
        : [];
      block = { line: line.number - (above?.length ?? 0), lines: above ?? [], braces: 'none', category };
      checkEntryCount(blocks.push(block));
    }
    block.lines.push(words);
    if (block.braces === 'none' && words.includes('{')) block.braces = 'open';
    if (block.braces === 'open' && words.includes('}')) block.braces = 'closed';
    ended = false;
  }
  return blocks;
}

function startsAnother({ braces, lines }: Block, words: string, afterBlank: boolean): boolean {
  if (words.startsWith('::')) return true;
  if (braces === 'none') return afterBlank && !words.startsWith('{');
  if (braces === 'open') return afterBlank && !/^[=~#}]|^(t|f|true|false)\b\s*(?:[#}]|$)/i.test(words);
  const isMidSentence = /[\p{L},]$/u.test(lines.at(-1) ?? '') && /^\p{Ll}/u.test(words);
  const isFinished = lines.at(-1)?.endsWith('}') && /[?？]\s*\{/.test(lines.slice(-2 * MAX_OPTIONS).join(''));
  return afterBlank || isFinished || (words.includes('{') && !isMidSentence);
}

function toDraft({ line, lines, category }: Block, images: Map<string, string>): Draft {
  const [place, source] = [onLine(line), lines.join('\n')];
  const [, title = '', body = source] = /^::([^]*?)::([^]*)/.exec(source) ?? [];
  // Each part is in the format of the question, unless it names its own.
  const read = (part: string): MoodleText => {
    const format = (MARKUP.exec(part) ?? MARKUP.exec(body))?.[1]?.toLowerCase() ?? 'moodle';
    return moodleText(reveal(part.replace(MARKUP, '').replaceAll('\n', ' ')), format, images);
  };

  const [open, close] = [body.indexOf('{'), body.indexOf('}', body.indexOf('{'))];
  if (open < 0) return unusable(place, read(body).words, t('skipped.otherType.description'));
  if (close < 0) return unusable(place, read(body.slice(0, open)).words, t('skipped.unclosedBrace'));

  const [before, after] = [body.slice(0, open), body.slice(close + 1).replace(/\s\/\/.*/, '')];
  const stem = read(before + (read(after).words ? GAP : '') + after);
  const question = stem.words || (stem.picture ? t('whatIsThis') : read(title).words);
  if (after.includes('{')) return unusable(place, question, t('skipped.otherType.cloze'));

  const [answers = '', feedback = ''] = body.slice(open + 1, close).split('####');
  const found = readAnswers(answers.trim(), read, MARKUP.test(body));
  const [explanation, problem] = [read(feedback).words || found.explanation, found.problem ?? stem.problem];
  return { place, question, picture: stem.picture, options: [], category, ...found, explanation, problem };
}

function readAnswers(
  answers: string,
  read: (part: string) => MoodleText,
  isDeclared: boolean,
): Partial<Draft> {
  if (answers === '') return { problem: t('skipped.otherType.essay') };
  if (answers.startsWith('#')) return { problem: t('skipped.otherType.numerical') };
  if (/^(t|f|true|false)\s*(#|$)/i.test(answers)) {
    const [, ifWrong = '', ifRight = ''] = answers.split('#', 3).map((part) => read(part).words);
    return { ...trueOrFalse(/^t/i.test(answers)), explanation: [ifRight, ifWrong].find(explains) };
  }
  if (!answers.includes('~'))
    return {
      problem: t(answers.includes('->') ? 'skipped.otherType.matching' : 'skipped.otherType.shortAnswer'),
    };

  const written = splitChoices(answers);
  if (written.length > MAX_OPTIONS)
    return { problem: nativeText('tooManyOptions', { count: written.length, most: MAX_OPTIONS }) };
  const choices = written.map((choice) => {
    const rest = choice.slice(1);
    const weight = WEIGHT.exec(rest)?.[1]?.replace(',', '.') ?? (choice.startsWith('=') ? 100 : 0);
    const [words = '', ...feedback] = rest.replace(WEIGHT, '').split('#');
    return {
      ...read(words),
      source: words,
      weight: Number(weight),
      feedback: read(feedback.join('#')).words,
    };
  });
  // Options that differ only in their tags are about those tags.
  const areTags =
    !isDeclared && new Set(choices.map(({ words, picture }) => picture ?? words)).size < choices.length;
  return fromChoices(
    areTags
      ? choices.map((choice) => ({ ...choice, ...read(`[plain]${choice.source.replace(MARKUP, '')}`) }))
      : choices,
  );
}

/** With one choice to a line, an = that someone forgot to escape, as in "~2 + 2 = 5", stays in its choice. */
function splitChoices(answers: string): string[] {
  const lines = answers.split(/\n(?=[=~])/);
  const oneToALine = lines.length > 1 && lines.every((line) => /^[=~]/.test(line) && !line.includes('~', 1));
  return oneToALine ? lines : answers.replace(/^(?![=~])/, '~').split(/(?=[=~])/);
}
