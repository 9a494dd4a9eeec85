import { t } from '../text.ts';
import { noAnswer, type Answered } from './choice.ts';
import { ASKS_WITHIN, questionOf, REACH, type Item } from './items.ts';
import { indexOfText } from './resolve.ts';
import { asksTrueOrFalse, endsSentence, isRound, isSolution, wordCount, type Shape } from './shapes.ts';
import { INSTRUCTION, pattern, POINTS, VERDICT } from './words.ts';

const ENDS_IN_VERDICT = pattern(
  `(?:([.。!])\\s?|\\s[-–—=]\\s|:\\s|\\s?(?=[(（]))[(（]?(${VERDICT})[)）]?\\.?$`,
);
const RIDDLE = /^([^(]+[.!…])\s(\([^()]+\))$/;
const BLANK = /^[^\p{L}\p{N}\p{Co}]{3,}$|_{3}/u;
/** A picture, a row of options, the points, or something to do. */
const NO_ANSWER = pattern(
  `^\\p{Co}+$|\\D/[^/]+/|(?:^|, )\\*\\p{L}|\\t[^\\t]+\\t|^${POINTS}$|^${INSTRUCTION}(?: .*)?[.!]$`,
);

const canAnswer = (words: string): boolean =>
  !BLANK.test(words) && !NO_ANSWER.test(words) && !asksTrueOrFalse(words);
const card = (question: string, back: string, used: Shape[] = []): Answered => ({
  draft: { question, options: [], back: back.replaceAll('\t', ' ') },
  used,
});

/** A question with no list of options. Its answer says what it is, or has a tag that the file repeats, or is close by. */
export function readShortAnswer(item: Item): Answered {
  const [question, near] = [questionOf(item.stem), item.rest.slice(0, REACH)];
  const skip = (problem: string, used: Shape[] = []): Answered => ({
    draft: { question, options: [], problem },
    used,
  });
  const [tagged, ...others] = near.filter((line) => taggedAnswer(line, item));
  // Of two tags that we do not know, either may be the answer's, unless the second heads an explanation.
  const isClear = others.every(({ text }) => endsSentence(text));
  const line = near.find(({ answer }) => answer) ?? (isClear ? tagged : undefined);
  const written = line && (line.answer ?? taggedAnswer(line, item));
  if (!written || BLANK.test(written)) return guessIn(question, tagged ? [] : near) ?? skip(noAnswer(item));
  const disagrees = ({ answer }: Shape): unknown => answer && indexOfText(answer, [{ text: written }]) < 0;
  if (near.some(disagrees)) return skip(t('skipped.answersDisagree'), [line]);

  // Options may be in a row, after the question or above the answer.
  const above = near.slice(0, near.indexOf(line)).slice(-1);
  const [, asked = question, row = above[0]?.text ?? ''] = ASKS_WITHIN.exec(question) ?? [];
  const options = row.replace(/^\(|\)$/g, '').split(/\s?[/|\t]\s?|[,;]\s/, 9);
  const right = options.filter((text) => indexOfText(written, [{ text }]) === 0);
  if (options.length < 2 || right.length === 0) return card(question, written, [line]);
  return { draft: { question: asked, options, right }, used: [...above, line] };
}

function taggedAnswer({ tag, text, mayAnswer }: Shape, { stem }: Item): string | undefined {
  if (tag?.index && tag.index !== stem[0]?.opening?.index) return undefined;
  return /^[AR]\d*[.):]\s(.+)/s.exec(text)?.[1] ?? (mayAnswer ? tag?.text : undefined);
}

/** "Pigs fly. False", "Who says moo? Cow", or a line to itself below the question. */
function guessIn(question: string, [below, next]: Shape[]): Answered | undefined {
  const verdict =
    !asksTrueOrFalse(question.slice(question.lastIndexOf('. ') + 2)) && ENDS_IN_VERDICT.exec(question);
  if (verdict) return card(question.slice(0, verdict.index) + (verdict[1] ?? ''), verdict[2] ?? '');

  const [, asked, after = ''] = ASKS_WITHIN.exec(question) ?? RIDDLE.exec(question) ?? [];
  const inline = after.replace(/^(?:[-–—:=~@#→]+>?|A:)(?:\s|$)/, '').replace(/^[([]([^()]*)[)\]]$/, '$1');
  const isInline = asked && !asksTrueOrFalse(asked) && canAnswer(inline);
  const isAlone =
    below && (below.bullet || !below.afterBlank) && (!next || next.afterBlank || isSolution(next));
  const isBelow =
    isAlone &&
    !isSolution(below) &&
    !below.isHeading &&
    !isRound(below.text) &&
    !below.isAside &&
    canAnswer(below.text);
  // Where both could be the answer, a sentence after the question mark is more of the question.
  if (isInline && !(isBelow && (below.bullet || endsSentence(inline))))
    return { ...card(asked, inline), isGuess: true };
  const isAsked = isBelow && (endsSentence(question) || below.bullet || wordCount(below.text) < 3);
  return isAsked ? { ...card(question, below.text, [below]), isGuess: true } : undefined;
}
