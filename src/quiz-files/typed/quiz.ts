import { sum } from '../../../machines/shared/list.ts';
import { checkEntryCount, unusable } from '../draft.ts';
import type { Draft, Drafts, Format } from '../draft.ts';
import { share } from '../lists.ts';
import { onLine } from '../places.ts';
import { noAnswer, readChoice } from './choice.ts';
import type { Answered } from './choice.ts';
import { itemsOf, questionOf } from './items.ts';
import type { Item } from './items.ts';
import { applyKeys } from './key.ts';
import { partsOf } from './parts.ts';
import { explanationIn, isHeading } from './remarks.ts';
import { isKeyHeading, isRound } from './shapes.ts';
import type { Shape, TypedLine } from './shapes.ts';
import { readShortAnswer } from './short-answer.ts';
import { t } from './text.ts';

type Question = Item & Answered;

interface Quiz extends Drafts {
  /** How many of the file's lines its answered questions account for. */
  placed: number;
  /** It has lettered lists, or a question and an answer that say what they are. Little else is written so. */
  isSure: boolean;
}

/** Reads the lines as questions, whether or not they are. */
export function quizIn(lines: TypedLine[]): Quiz {
  const parts = partsOf(lines);
  const tags = new Map<string | undefined, number>();
  for (const { tag } of parts) tags.set(tag?.word, (tags.get(tag?.word) ?? 0) + 1);
  const isRepeated = (tag: string): boolean => (tags.get(tag) ?? 0) > 1;
  const read = (item: Item): Answered =>
    item.options[0] ? readChoice(item) : readShortAnswer(item, isRepeated);

  const items = itemsOf(parts);
  applyKeys(items, read);
  const all = items.map((item): Question => Object.assign(item, read(item)));
  const questions = all.filter(({ stem, options }) => stem[0] ?? options[0]);
  dropUnsafeGuesses(questions);

  const drafts: Draft[] = [];
  let category: string | undefined;
  for (const [at, { stem, options, rest, draft, used }] of all.entries()) {
    const first = stem[0] ?? options[0]?.line;
    const { text = draft.explanation, lines: explaining } = explanationIn(first ? rest : [], used.at(-1));
    if (first) drafts.push({ place: onLine(first.number), ...draft, explanation: text });
    for (const line of rest) {
      if (
        line.answer === '' ||
        isKeyHeading(line) ||
        explaining.includes(line) ||
        (first && used.includes(line))
      )
        continue;
      if (at === all.length - 1 || !isHeading(line, at === 0))
        checkEntryCount(drafts.push(unusable(onLine(line.number), line.words, t('notPlaced'))));
      else if (line === parts[0] && !isRound(line.text)) category = line.text.replace(/:$/, '');
    }
  }

  const count = (test: (question: Question) => unknown): number => questions.filter(test).length;
  const format = formatOf(questions, parts);
  const isByText =
    count(({ pick }) => pick?.byText !== undefined) > count(({ pick }) => pick?.byLabel !== undefined);
  const saysSo = ({ options, stem, used, draft }: Question): unknown =>
    options[0] ? !draft.problem || used[0] : (stem.at(-1)?.asks || stem[0]?.opening) && used.at(-1)?.answer;
  return {
    format,
    drafts,
    category,
    layout: isByText || format === 'openTriviaQa' ? 'text' : 'letter',
    // Beside answers that need no counting, a number that is no option is a slip.
    modes: count(({ pick }) => pick && !pick.isPosition) > 0 ? ['text', 'letter'] : undefined,
    placed: sum(questions.filter(({ draft }) => !draft.problem).map(linesIn)),
    isSure: count(saysSo) > 0 || count(({ options }) => /^\D/.test(options[0]?.label ?? '')) > 1,
  };
}

function linesIn({ stem, options, used, key }: Question): number {
  const lines = [...stem, ...options.map(({ line }) => line), ...used];
  return new Set(lines.map(({ number }) => number)).size + (key ? 1 : 0);
}

function formatOf(questions: Question[], parts: Shape[]): Format {
  if (parts.some(({ text }) => /^#q\s/i.test(text))) return 'openTriviaQa';
  const isLettered = questions.every(({ options }) => options[0]?.label === 'a');
  return isLettered && parts.some(({ text }) => /^ANSWER: [A-Z]$/.test(text)) ? 'aiken' : 'typed';
}

/** A guess stands only where it is the file's habit, and a letter is no answer where options have gone unseen. */
function dropUnsafeGuesses(questions: Question[]): void {
  const listed = questions.filter(({ options }) => options.length > 0);
  const short = questions.filter(({ options }) => options.length === 0);
  const isLetter = ({ draft }: Question): boolean =>
    /^\(?[a-eа-д](?:[.)]|$)/i.test(draft.back ?? '') && !/^.\.\s?\p{Lu}\./u.test(draft.back ?? '');
  const fillsGaps = share(listed, ({ isGuess }) => isGuess) > 0.5;
  const marksAnswers = share(listed, ({ draft }) => !draft.problem) >= 0.5;
  const answersNearby = share(short, ({ draft }) => !draft.problem) >= 0.6;
  const pointsToOptions = listed.length > 0 || share(short, isLetter) > 0.5;
  for (const question of questions) {
    const { stem, options, draft, isGuess } = question;
    const isHabit = options[0]
      ? fillsGaps
      : answersNearby && (stem[0]?.opening || short.length > listed.length);
    const isUnsafe = (isGuess && !isHabit) || (question.isStressed && !marksAnswers);
    if (!isUnsafe && !(pointsToOptions && isLetter(question))) continue;
    const problem = isUnsafe ? noAnswer(question) : t('noOptions');
    question.draft = { question: questionOf(stem), options: draft.options, problem };
    if (isUnsafe) question.used = [];
  }
}
