import { withWrongOptions, type Draft } from '../draft.ts';
import { labelSuffix, slugOf } from '../fields.ts';
import { isBoolean } from '../flags.ts';
import { ANSWER_MODES, type AnswerMode } from '../reading.ts';
import { t } from '../text.ts';
import { isForeignLetter } from './alphabets.ts';

export type Marked = Pick<Draft, 'options' | 'labels' | 'mark' | 'right'>;

const LETTERS = 'abcdefghij';
const LEAD = '(?:(?:option|opt|choice|answer|ans)[\\s_:-]{0,3})?';
const LETTER = new RegExp(`^${LEAD}[([]?([a-j])(?:[.):\\]]?$|(?:[.):\\]]|\\s[-–(])\\s?(.+))`, 'is');
const POSITION = new RegExp(`^${LEAD}(\\d{1,2})(?:[.,]0+|[.)])?$`, 'i');
const LABELLED = /^\(?([a-j])[.):]\s*(\S.*)$/is;

const loosely = (words: string): string =>
  words
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/(\p{L})\.$/u, '$1')
    .replace(/^(\d+)\.0+$/, '$1');

/** Wide, circled and Arabic forms point to the same options. */
const plainly = (mark: string): string =>
  mark
    .replace(/[\uff01-\uff5e①-⑨]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** The option that a draft's mark stands for, when marks are read one way. */
export function optionFor(draft: Marked, mode: AnswerMode): string | undefined {
  const { mark: written = '', options } = draft;
  if (mode === 'text') return byText(options, written);
  const mark = plainly(written);
  if (mode === 'letter') return byLetter(draft, mark);
  const position = namesItsOption(draft) ? undefined : POSITION.exec(mark)?.[1];
  if (position === undefined) return undefined;
  return options[Number(position) - (mode === 'one' ? 1 : 0)] || undefined;
}

/** "Option 2" under a heading "Option 2" is a name, and neither a position nor an answer's text. */
const namesItsOption = ({ mark = '', labels }: Marked): boolean =>
  /^\p{L}.*\S/u.test(mark) && Boolean(labels?.includes(slugOf(mark)));

const readingsOf = (draft: Marked): string[] => ANSWER_MODES.flatMap((mode) => optionFor(draft, mode) ?? []);

export const fitsSomehow = (draft: Marked): boolean => readingsOf(draft).length > 0;

/** A question that gives its answer twice, say as text and as a position, must say the same thing both times. */
export function withMarks(draft: Marked, [first = '', second]: string[]): Marked & Partial<Draft> {
  if (second === undefined) return { ...draft, mark: first };
  const [ours, theirs] = [readingsOf({ ...draft, mark: first }), readingsOf({ ...draft, mark: second })];
  if (ours.length === 0 || theirs.length === 0) return { ...draft, mark: theirs.length > 0 ? second : first };
  const agreed = [...new Set(ours)].filter((option) => theirs.includes(option));
  if (agreed.length === 0) return { ...draft, problem: t('skipped.answersDisagree') };
  return agreed.length === 1 && first !== second ? { ...draft, right: agreed } : { ...draft, mark: first };
}

function byText(options: string[], mark: string): string | undefined {
  if (options.includes(mark)) return mark;
  const wanted = loosely(mark);
  const alike = new Set(options.filter((option) => loosely(option) === wanted));
  if (alike.size === 0 && /^[tf]$/.test(wanted) && options.filter(Boolean).every(isBoolean))
    return options.find((option) => option.toLowerCase().startsWith(wanted));
  return alike.size === 1 ? [...alike][0] : undefined;
}

function byLetter({ options, labels }: Marked, mark: string): string | undefined {
  // A slug would make "12" of "1,2" and "1" of "-1".
  const named = labels && !/,|^-/.test(mark) ? labels.indexOf(slugOf(mark)) : -1;
  if (named >= 0) return options[named] || undefined;
  const [, letter, words] = LETTER.exec(mark) ?? [];
  if (letter === undefined) return undefined;
  // "Option B" is lettered, and "Seconda" only ends in a letter.
  const own = labels
    ?.map(labelSuffix)
    .filter((each, at) => LETTERS.includes(each) && labels[at]?.length === labels[0]?.length);
  const lettered = own && new Set(own).size === labels?.length ? own : LETTERS;
  const option = options[lettered.indexOf(letter.toLowerCase())] || undefined;
  if (words === undefined) return option;
  // "B) Paris" says it twice, and both must agree.
  const spelt = byText(options, words.trim()) ?? byText(options, words.trim().replace(/\)$/, ''));
  return spelt === option ? option : undefined;
}

/** How many options a mark such as "1,4" or "A and C" points to. */
export function pointersIn(mark: string): number {
  if (POSITION.test(plainly(mark))) return 1;
  const parts = plainly(mark)
    .split(/[\s,;|&/+]+|\band\b/i)
    .filter(Boolean);
  return parts.every((part) => LETTER.test(part) || POSITION.test(part)) ? parts.length : 0;
}

/** Whether a mark that is not among the options could be one more of them, rather than point to one. */
export function couldBeUnlisted(draft: Draft): boolean {
  if (namesItsOption(draft)) return false;
  const { mark = '', options } = draft;
  const filled = options.filter(Boolean);
  if (pointersIn(mark) > 0 || isForeignLetter(mark.replace(/[().]/g, ''))) {
    const kind = /^\p{N}/u.test(mark) ? /^[-−]?[\p{N}.,/]+$/u : /^\p{L}$/u;
    // With four options listed already, a small number is a position.
    return filled.length < 4 && kind.test(mark) && filled.every((option) => kind.test(option));
  }
  const wanted = ` ${loosely(mark)} `;
  const restatesAnOption =
    filled.length >= 4 && filled.some((option) => wanted.includes(` ${loosely(option)} `));
  // "B) Duck" points to an option; "C. S. Lewis" does not.
  const [lettered, , words] = LETTER.exec(mark) ?? [];
  return !restatesAnOption && !(lettered && (!words || byText(options, words)));
}

/** Options are shuffled and labelled afresh, so "A) Cow", "B) Duck" lose their own letters. */
export function withoutLetters<T extends Marked>(draft: T): T {
  const parts = draft.options.map((option) => LABELLED.exec(option));
  const inOrder = parts.every((part, at) => !draft.options[at] || part?.[1]?.toLowerCase() === LETTERS[at]);
  if (!inOrder || parts.filter(Boolean).length < 2) return draft;
  const options = parts.map((part) => part?.[2] ?? '');
  const bare = (words: string): string => options[draft.options.indexOf(words)] ?? words;
  const { mark, right } = draft;
  const spelt = mark === undefined ? undefined : byText(draft.options, mark);
  // A mark that repeats its option, letter and all, leaves nothing to decide.
  if (spelt) return { ...draft, options, mark: undefined, right: [bare(spelt)] };
  return { ...draft, options, right: right?.map(bare) };
}

/** Adds an answer to the options that it was kept apart from, each of which keeps its picture. */
export function withAnswer(
  { options: others, optionPictures }: Pick<Draft, 'options' | 'optionPictures'>,
  answer: string,
): Pick<Draft, 'options' | 'optionPictures' | 'right'> {
  const { options, right } = withWrongOptions(answer, others);
  const isAddedFirst = options.length > others.length && options[0] === answer;
  return {
    options,
    right,
    optionPictures: optionPictures && isAddedFirst ? [undefined, ...optionPictures] : optionPictures,
  };
}

/** Where no answer is given apart, a star or "(correct)" on an option marks it. */
export function starred(options: string[]): Pick<Draft, 'options' | 'right'> {
  const bare = options.map((option) =>
    option.replace(/^\*([^*]+)$|^([^*]+)\*$|\(correct\)$/i, '$1$2').trim(),
  );
  return { options: bare, right: bare.filter((option, at) => option !== options[at]) };
}
