import { checkEntryCount, unusable, type Draft, type Format, type ParsedFile } from '../draft.ts';
import { share } from '../lists.ts';
import { onLine, warnAt } from '../places.ts';
import { t } from '../text.ts';
import { noAnswer, readChoice, type Answered } from './choice.ts';
import { itemsOf, questionOf, REACH, type Item } from './items.ts';
import { applyKeys } from './key.ts';
import { positionOf } from './labels.ts';
import { splitLines } from './split-lines.ts';
import { endsSentence, isKeyHeading, isRound, wordCount, type Shape, type TypedLine } from './shapes.ts';
import { readShortAnswer } from './short-answer.ts';

type ReadItem = Item & Answered;

const LONGEST_HEADING = 60;

const isAnswered = ({ draft }: Answered): boolean => !draft.problem;

/**
 * Reads the lines as questions, whether or not they are. `placed` counts the lines of those with answers.
 * `isSure` says that it has lettered lists, or a question and an answer that say what they are.
 */
export function quizIn(lines: TypedLine[]): ParsedFile & { placed: number; isSure: boolean } {
  const parts = splitLines(lines);
  // A heading has something below it, so the last line is shown whatever it looks like.
  const last = parts.at(-1);
  const items = itemsOf(parts);
  applyKeys(items);
  const questions = items
    .filter(({ stem }) => stem[0])
    .map((item) => Object.assign(item, item.options[0] ? readChoice(item) : readShortAnswer(item)));
  dropUnsafeGuesses(questions);

  const unasked = items.flatMap(({ stem, rest }) => (stem[0] ? [] : strayDrafts(rest, last)));
  const drafts = [...unasked, ...questions.flatMap((question) => draftsOf(question, last))].sort(
    (a, b) => a.place.number - b.place.number,
  );
  checkEntryCount(drafts.length);
  const count = (test: (question: ReadItem) => unknown): number => questions.filter(test).length;
  const [title, format] = [items[0]?.rest[0], formatOf(questions, parts)];
  const isByText = count(({ by }) => by === 'text') > count(({ by }) => by === 'label');
  return {
    format,
    drafts,
    category: title && isHeading(title) && !isRound(title.text) ? title.text.replace(/:$/, '') : undefined,
    layout: isByText || format === 'openTriviaQa' ? 'text' : 'letter',
    // Beside answers that need no counting, a number that is no option is a slip.
    modes: count(({ by }) => by && by !== 'number') > 0 ? ['text', 'letter'] : undefined,
    warnings: instructionWarnings(questions),
    placed: new Set(questions.filter(isAnswered).flatMap(linesOf)).size,
    isSure:
      questions.some(saysWhatItIs) || count(({ options }) => /^\D/.test(options[0]?.label?.name ?? '')) > 1,
  };
}

const linesOf = ({ stem, options, used }: ReadItem): number[] =>
  [...stem, ...options.map(({ line }) => line), ...used].map(({ number }) => number);

const saysWhatItIs = ({ stem, options, used, draft }: ReadItem): unknown =>
  options[0] ? !draft.problem || used[0] : (stem.at(-1)?.asks || stem[0]?.opening) && used.at(-1)?.answer;

/** A question with its explanation, and then each line below it that could not be placed. */
function draftsOf({ stem, rest, draft, used }: ReadItem, last?: Shape): Draft[] {
  const explaining = explanationIn(rest, used.at(-1));
  const said = explaining.map((line) => (line.explanation ?? line.text).replaceAll('\t', ' ')).join(' ');
  const strays = strayDrafts(
    rest.filter((line) => !used.includes(line) && !explaining.includes(line)),
    last,
  );
  return [
    { place: onLine(stem[0]?.number ?? 0), ...draft, explanation: said || draft.explanation },
    ...strays,
  ];
}

const strayDrafts = (lines: Shape[], last?: Shape): Draft[] =>
  lines
    .filter((line) => line.answer !== '' && !isKeyHeading(line) && (line === last || !isHeading(line)))
    .map(({ number, words }) => unusable(onLine(number), words, t('skipped.notPlaced')));

function formatOf(questions: ReadItem[], parts: Shape[]): Format {
  if (parts.some(({ text }) => /^#q\s/i.test(text))) return 'openTriviaQa';
  const isLettered = questions.every(({ options }) => options[0]?.label?.name === 'a');
  return isLettered && parts.some(({ text }) => /^ANSWER: [A-Z]$/.test(text)) ? 'aiken' : 'typed';
}

/** A guess stands only where it is the file's habit, and a letter is no answer where options have gone unseen. */
function dropUnsafeGuesses(questions: ReadItem[]): void {
  const listed = questions.filter(({ options }) => options.length > 0);
  const short = questions.filter(({ options }) => options.length === 0);
  const isLetter = ({ draft }: ReadItem): boolean =>
    /^\(?[a-eghа-д](?:\)|\.(?!\s?\p{L}\.)|$)/iu.test(draft.back ?? '');
  const pointsToOptions = listed.length > 0 || share(short, isLetter) > 0.5;
  for (const kind of [listed, short]) {
    const isHabit = share(kind, isAnswered) >= 0.6;
    for (const question of kind) {
      // "Want more? Just ask." may end a quiz whose questions all have options.
      const isAmongItsKind = question.stem[0]?.opening ?? 2 * kind.length > questions.length;
      const isUnsafe = question.isGuess && !(isHabit && isAmongItsKind);
      if (!isUnsafe && !(pointsToOptions && isLetter(question))) continue;
      const problem = isUnsafe ? noAnswer(question) : t('skipped.letterWithoutOptions');
      question.draft = { question: questionOf(question.stem), options: question.draft.options, problem };
      if (isUnsafe) question.used = [];
    }
  }
}

/** In any language, a sentence that merely follows a question may say what to do. */
function instructionWarnings(questions: ReadItem[]): string[] {
  const doubtful = questions.filter(({ isGuess, draft }) => isGuess && endsSentence(draft.back ?? ''));
  const lines = doubtful.map(({ stem }) => onLine(stem[0]?.number ?? 0));
  return warnAt(lines, (places) => t('warning.mayBeInstructions', { places }));
}

/** The paragraph that says it explains, or else the sentences straight after the answer. */
function explanationIn(rest: Shape[], answer?: Shape): Shape[] {
  const told = rest.findIndex(({ explanation }) => explanation !== undefined);
  const start = told >= 0 ? told : answer ? rest.indexOf(answer) + 1 : rest.length;
  const lines = rest.slice(start, start + REACH);
  const end = lines.findIndex(({ text, ...line }, at) => {
    if (line.explanation !== undefined || lines[at - 1]?.explanation === '') return false;
    const isProse = endsSentence(text) || wordCount(text) > 6 || (at > 0 && /^\p{Ll}/u.test(text));
    return !isProse || line.afterBlank || line.isHeading || line.answer || line.isAside || isRound(text);
  });
  return end < 0 ? lines : lines.slice(0, end);
}

/** Short and no sentence, and either set apart or of the form "Round 2". */
function isHeading({ text, ...line }: Shape): boolean {
  const isListed = line.bullet || line.opening || line.answer || positionOf(line.label?.name) >= 0;
  const isTitle =
    text.length > 2 && text.length <= LONGEST_HEADING && !/[.。]$|\p{Co}/u.test(text) && !line.isAside;
  return Boolean(line.isHeading) || (isTitle && !isListed && (line.afterBlank || isRound(text)));
}
