import { clip } from '../clip.ts';
import type { Draft } from '../draft.ts';
import { firstRepeat } from '../lists.ts';
import { t as nativeText } from '../native-text.ts';
import { t } from '../text.ts';
import { questionOf, REACH, type Item } from './items.ts';
import { cuesOn, ticksOn } from './ticks.ts';
import { resolve, type Option, type Resolved } from './resolve.ts';
import { isRound, isSolution, type Shape } from './shapes.ts';

/** What an item says, and which lines of its `rest` say it. */
export interface Answered {
  draft: Omit<Draft, 'place'>;
  used: Shape[];
  by?: Resolved['by'];
  /** Nothing says that this is its answer but its place or its type. */
  isGuess?: boolean;
}

/** Chinese papers write the answer into the question's gap. */
const FILLED_GAP = /^(?=.*\p{sc=Han})([^(（]*)[(（]\s?([A-H])\s?[)）]([^(（]*)$/su;

export const noAnswer = ({ stem }: Item): string =>
  t(stem[0]?.text.startsWith('#') ? 'skipped.noCaretLine' : 'skipped.noAnswerLine');

/** The lines that say they are answers, or else those whose values pick an option. */
function answersIn({ stem, rest }: Item, options: Option[]): { line: Shape; words: string }[] {
  const near = rest.slice(0, REACH);
  const told = near.flatMap((line) => (line.answer ? { line, words: line.answer } : []));
  if (told.length > 0) return told;
  let isStraightBelow = true;
  return near.flatMap((line) => {
    const { text, tag } = line;
    const whole = isStraightBelow ? resolve(text, options) : undefined;
    // "Cow, as a rule, …" may be a remark, and "B. Fill in the gaps" a heading. "B) Cow, as a rule, …" is neither.
    const isPlain = !whole?.reason || whole.by === 'both' || line.bullet;
    const isWhole = whole && isPlain && (whole.meant.length > 0 || !options[0]?.label);
    const isOwn = !isRound(text) || tag?.index === stem[0]?.opening?.index;
    const isTagged = tag && isOwn && resolve(tag.text, options)?.meant.length;
    const words = isWhole ? text : isTagged && tag.text;
    isStraightBelow = Boolean(words) && !line.isAside && !isSolution(line) && !line.isHeading;
    return isStraightBelow && words ? { line, words } : [];
  });
}

/** A question with options. Its answer lines and its ticks must all agree. */
export function readChoice(item: Item): Answered {
  const ticks = ticksOn(item.options);
  const given = answersIn(item, ticks.options);
  const cues = cuesOn(item.options, ticks);
  const asked = questionOf(item.stem);
  const [, before, filled, after] = (given.length + cues.right.length === 0 && FILLED_GAP.exec(asked)) || [];
  const question = filled ? `${before}( )${after}`.replace(/([?？.。])\s?\( \)$/, '$1') : asked;
  const written = filled ? [filled] : given.map(({ words }) => words);
  const resolved = written.map((words) => resolve(words, ticks.options));
  const suitsAll = (at: number): boolean => resolved.every((each) => each?.meant.includes(at));
  // Beside an ANSWER line, a star on another option is a part of it, as in "char*".
  const { right, options, isEmphasised } =
    given[0]?.line.answer && !cues.right.every(suitsAll) ? ticks : cues;

  const texts = options.map(({ text }) => text.replaceAll('\t', ' '));
  const labels = options.flatMap(({ label }) => label?.name ?? []);
  const [[mark], [first]] = [written, resolved];
  const ending = (end: Partial<Draft>): Answered => ({
    draft: { question, options: texts, explanation: first?.reason, ...end },
    used: given.map(({ line }) => line),
    by: first?.by,
    isGuess: isEmphasised && !mark,
  });
  const chosen = (all: number[]): Answered => ending({ right: all.map((at) => texts[at] ?? '') });

  const repeated = firstRepeat(labels);
  if (repeated) return ending({ problem: t('skipped.repeatedLabel', { label: repeated.toUpperCase() }) });
  if (!mark) return right.length > 0 ? chosen(right) : ending({ problem: noAnswer(item) });
  if (!first) return ending({ problem: nativeText('answerNotAnOption', { answer: clip(mark) }) });
  // What this "2" or "B" means depends on what such answers mean elsewhere in the file.
  if (resolved.length + right.length === 1 && ['either', 'number'].includes(first.by) && !first.reason)
    return ending({ labels, mark });
  const agreed = right.length > 0 ? right : first.meant;
  return agreed.every(suitsAll) ? chosen(agreed) : ending({ problem: t('skipped.answersDisagree') });
}
