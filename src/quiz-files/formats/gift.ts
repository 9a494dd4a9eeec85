import { MAX_OPTIONS } from '../../../machines/shared/deck.ts';
import { checkEntryCount, trueOrFalse, unusable } from '../draft.ts';
import type { Draft, Drafts } from '../draft.ts';
import { hasPicture, htmlToText } from '../html.ts';
import { linesOf, openingLines } from '../lines.ts';
import { t as nativeText } from '../native-text.ts';
import { onLine } from '../places.ts';
import { t } from '../text.ts';

const ANSWERS_OPEN = /\{\s*(?:[=~#]|(?:t|f|true|false)\s*[#}])/i;
const MARKUP = /^\s*\[(html|moodle|plain|markdown)\]/i;
const WEIGHT = /^\s*%(-?\d{1,3}(?:[.,]\d+)?)%/;
const CATEGORY = /^\$CATEGORY:/i;
const GAP = '_____';

/** Escaped characters hide among Unicode's noncharacters while the others are taken apart. */
const ESCAPABLE = '~=#{}:\\';
const FIRST_HIDDEN = 0xfdd0;
const hide = (words: string): string =>
  words.replace(/\\([~=#{}:\\n])/g, (_, escaped: string) =>
    escaped === 'n' ? ' ' : String.fromCharCode(FIRST_HIDDEN + ESCAPABLE.indexOf(escaped)),
  );
const reveal = (words: string): string =>
  words.replace(/[\ufdd0-\ufdd6]/g, (hidden) => ESCAPABLE.charAt(hidden.charCodeAt(0) - FIRST_HIDDEN));

interface Block {
  line: number;
  source: string;
  braces: 'none' | 'open' | 'closed';
  category?: string;
}

export function readGift(content: string): Drafts | undefined {
  const opening = hide(openingLines(content).join('\n'));
  if (!ANSWERS_OPEN.test(opening) && !/^::[^\n]*::|\? ?\{\}$/m.test(opening)) return undefined;
  const blocks = blocksOf(content);
  // Plain words above the first question are the file's title.
  const first = blocks.findIndex(({ source, braces }) => braces !== 'none' || /^::|\?$/.test(source));
  return { format: 'gift', drafts: blocks.slice(Math.max(first, 0)).map(toDraft) };
}

/** A blank line ends a question, except inside its braces; so does the start of the next one. */
function blocksOf(content: string): Block[] {
  const blocks: Block[] = [];
  let category: string | undefined;
  let ended = true;
  for (const line of linesOf(content)) {
    const words = hide(line.words);
    ended ||= line.afterBlank;
    if (words.startsWith('//')) continue;
    if (CATEGORY.test(words)) {
      category = line.words.replace(CATEGORY, '').split('/').at(-1)?.trim();
      ended = true;
      continue;
    }
    let block = blocks.at(-1);
    if (!block || startsAnother(block, words, ended)) {
      block = { line: line.number, source: words, braces: 'none', category };
      checkEntryCount(blocks.push(block));
    } else {
      block.source += `\n${words}`;
    }
    if (block.braces === 'none' && words.includes('{')) block.braces = 'open';
    if (block.braces === 'open' && words.includes('}')) block.braces = 'closed';
    ended = false;
  }
  return blocks;
}

function startsAnother({ braces }: Block, words: string, afterBlank: boolean): boolean {
  if (words.startsWith('::')) return true;
  if (braces === 'open') return afterBlank && !/^[=~#}]|^(t|f|true|false)\b\s*(?:[#}]|$)/i.test(words);
  if (braces === 'closed') return afterBlank || words.indexOf('{') > 0 || words.endsWith('?');
  return afterBlank && !words.startsWith('{');
}

function toDraft({ line, source, braces, category }: Block): Draft {
  const place = onLine(line);
  const titleEnd = source.startsWith('::') ? source.indexOf('::', 2) : -1;
  const body = titleEnd < 0 ? source : source.slice(titleEnd + 2);
  const isHtml = MARKUP.exec(body)?.[1]?.toLowerCase() === 'html';
  const plain = (words: string): string => {
    const markup = MARKUP.exec(words)?.[1]?.toLowerCase();
    const bare = reveal(words.replace(MARKUP, ''));
    return (markup ? markup === 'html' : isHtml) ? htmlToText(bare) : bare.replace(/\s+/g, ' ').trim();
  };

  const [open, close] = [body.indexOf('{'), body.indexOf('}', body.indexOf('{'))];
  if (braces === 'none' || open < 0) return unusable(place, plain(body), t('skipped.otherType.description'));
  if (close < 0) return unusable(place, plain(body.slice(0, open)), t('skipped.unclosedBrace'));

  const [before, after] = [body.slice(0, open), body.slice(close + 1)];
  const title = titleEnd < 0 ? '' : source.slice(2, titleEnd);
  const question = plain(plain(after) ? `${before}${GAP}${after}` : before) || plain(title);
  if (after.includes('{')) return unusable(place, question, t('skipped.otherType.cloze'));
  if (isHtml && hasPicture(body)) return unusable(place, question, t('skipped.needsPicture'));

  const [answers = '', feedback = ''] = body.slice(open + 1, close).split('####');
  const found = readAnswers(answers.trim(), plain);
  return {
    place,
    question,
    options: [],
    category,
    ...found,
    explanation: plain(feedback) || found.explanation,
  };
}

function readAnswers(answers: string, plain: (words: string) => string): Partial<Draft> {
  if (answers === '') return { problem: t('skipped.otherType.essay') };
  if (answers.startsWith('#')) return { problem: t('skipped.otherType.numerical') };
  if (/^(t|f|true|false)\s*(#|$)/i.test(answers)) return trueOrFalse(/^t/i.test(answers));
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
    const [words = '', feedback = ''] = rest.replace(WEIGHT, '').split('#');
    return { option: plain(words), weight: Number(weight), feedback: plain(feedback) };
  });
  const full = choices.filter(({ weight }) => weight >= 100);
  const partial = choices.filter(({ weight }) => weight > 0);
  // One option worth only part of the marks is not a right answer.
  const right = full.length > 0 || partial.length < 2 ? full : partial;
  const feedback = right[0]?.feedback ?? '';
  return {
    options: choices.map(({ option }) => option),
    right: right.map(({ option }) => option),
    // "Yes!" and "Well done!" would be read to a child who got it wrong.
    explanation: feedback.split(' ').length > 3 ? feedback : '',
  };
}

/** With one choice to a line, an = that someone forgot to escape, as in "~2 + 2 = 5", stays in its choice. */
function splitChoices(answers: string): string[] {
  const lines = answers.split(/\n(?=[=~])/);
  const oneToALine = lines.length > 1 && lines.every((line) => /^[=~]/.test(line) && !line.includes('~', 1));
  return oneToALine ? lines : answers.split(/(?=[=~])/).filter((choice) => /^[=~]/.test(choice));
}
