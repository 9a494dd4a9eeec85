import { clip } from '../clip.ts';
import type { Draft } from '../draft.ts';
import { t as nativeText } from '../native-text.ts';
import { questionOf } from './items.ts';
import type { Item } from './items.ts';
import { marksOn, ticksOn } from './marks.ts';
import { meantBy, pick } from './pick.ts';
import type { Pick } from './pick.ts';
import { isAside, isPicture, isRound, isTold } from './shapes.ts';
import type { Shape } from './shapes.ts';
import { t } from './text.ts';

/** What an item says, and which lines of its `rest` say it. */
export interface Answered {
  draft: Omit<Draft, 'place'>;
  used: Shape[];
  pick?: Pick;
  /** Nothing says that this is its answer but where it stands. */
  isGuess?: boolean;
  /** Nothing says so but its type. */
  isStressed?: boolean;
}

/** An answer is looked for this many lines below its question. */
export const REACH = 12;
const IN_BRACKETS = /[(（]\s?([A-H])\s?[)）]/g;

const labelsOf = ({ options }: Item): string[] => options.flatMap(({ label }) => label ?? []);

export const pickIn = (item: Item, value: string): Pick =>
  pick(value, ticksOn(item.options).texts, labelsOf(item));

export const noAnswer = ({ stem }: Item): string =>
  t(stem[0]?.text.startsWith('#') ? 'noCaretLine' : 'noAnswerLine');

/** The lines that say they are answers, or else those whose values pick an option. */
function answerLines(item: Item): [Shape, string][] {
  const near = item.rest.slice(0, REACH).filter((line) => !isPicture(line));
  const told = near.flatMap((line): [Shape, string][] => (line.answer ? [[line, line.answer]] : []));
  if (told.length > 0) return told;
  let isStraightBelow = true;
  return near.flatMap((line): [Shape, string][] => {
    const values = [...(isStraightBelow ? [line.text] : []), ...(line.tag ? [line.tag.value] : [])];
    // Below "Q:", an "A:" is no label.
    if (line.tag?.word === 'a') values.reverse();
    const isOwn = !isRound(line.text) || line.tag?.index === item.stem[0]?.opening?.index;
    const value = values.find((each) => {
      const found = pickIn(item, each);
      if (found.isPosition && each === line.text && !item.options[0]?.label) return true;
      // "Cow, as a rule, …" may be a remark, and "B. Fill in the gaps" a heading. "B) Cow, as a rule, …" is neither.
      const isPlain =
        !found.explanation || line.bullet || (found.byLabel !== undefined && (found.isSpelt || !line.label));
      return meantBy(found).length > 0 && isPlain;
    });
    const isAnswer = value && isOwn && !isAside(line) && !isTold(line) && !line.isHeading;
    isStraightBelow = Boolean(isAnswer);
    return isAnswer ? [[line, value]] : [];
  });
}

/** A question with options. Its answer lines, its key and its marks must all agree. */
export function readChoice(item: Item): Answered {
  const [given, labels, marks] = [answerLines(item), labelsOf(item), marksOn(item.options)];
  const written = [...given.map(([, value]) => value), ...(item.key ? [item.key.answer] : [])];
  let question = questionOf(item.stem);
  const [filledGap, another] = question.matchAll(IN_BRACKETS);
  const isGuess = filledGap && !another && written.length + marks.right.length === 0;
  if (isGuess) {
    written.push(filledGap[1] ?? '');
    question = question.replace(IN_BRACKETS, '( )').replace(/([?？.。])\s?\( \)$/, '$1');
  }
  const picks = written.map((value) => pickIn(item, value));
  const suitsAll = (at: number): boolean => picks.every((each) => meantBy(each).includes(at));
  // Beside an ANSWER line, a star on another option is a part of it, as in "char*".
  const { texts, right } =
    given[0]?.[0].answer && !marks.right.every(suitsAll) ? ticksOn(item.options) : marks;
  const options = texts.map((text) => text.replaceAll('\t', ' '));
  const explanation = item.key?.explanation ?? picks.find((each) => each.explanation)?.explanation;
  const [first] = picks;
  const ending = (end: Partial<Draft>): Answered => ({
    draft: { question, options, explanation, ...end },
    used: given.map(([line]) => line),
    pick: first,
    isGuess,
    isStressed: marks.isStressed && !first,
  });
  const chosen = (all: number[]): Answered => ending({ right: all.map((at) => options[at] ?? '') });

  const repeated = labels.find((label, at) => labels.indexOf(label) < at);
  if (repeated) return ending({ problem: t('repeatedLabel', { label: repeated.toUpperCase() }) });
  if (!first) return right.length > 0 ? chosen(right) : ending({ problem: noAnswer(item) });
  if (first.several) return chosen(first.several);
  if (meantBy(first).length === 0 && !first.isPosition)
    return ending({ problem: nativeText('answerNotAnOption', { answer: clip(written[0] ?? '') }) });
  const agreed = (right.length > 0 ? right : meantBy(first)).filter(suitsAll);
  const isSaidTwice = picks.length + right.length > 1;
  if (isSaidTwice && agreed.length < Math.max(right.length, 1))
    return ending({ problem: t('answersDisagree') });
  if (right.length > 0 || (agreed.length === 1 && (isSaidTwice || !first.isPosition))) return chosen(agreed);
  // What this "2" or "B" means depends on what such answers mean elsewhere in the file.
  return ending({ labels, mark: written[0] });
}
