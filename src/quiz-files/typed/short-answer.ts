import { withWrongOptions } from '../draft.ts';
import { noAnswer, REACH } from './choice.ts';
import type { Answered } from './choice.ts';
import { ASKS_WITHIN, questionOf } from './items.ts';
import type { Item } from './items.ts';
import { alike } from './pick.ts';
import { endsSentence, isAside, isPicture, isRound, isTold, isTrueOrFalse, wordCount } from './shapes.ts';
import type { Shape } from './shapes.ts';
import { t } from './text.ts';
import { ASIDE, pattern, VERDICT, WRONG } from './words.ts';

const ENDS_IN_VERDICT = pattern(
  `(?:([.。!])\\s?|\\s[-–—=]\\s|:\\s|\\s?(?=[(（]))[(（]?(${VERDICT})[)）]?\\.?$`,
);
/** Points, or a space to write in. */
const BLANK = pattern(`^[(（[]?\\d+ ?${ASIDE}[)）\\]]?$|^[^\\p{L}\\p{N}\\p{Co}]{3,}$|_{3}`);

/** A picture, or a row of options. */
const NO_ANSWER = /^\p{Co}+$|\D\/[^/]+\/|(?:^|, )\*\p{L}|\t[^\t]+\t/u;
const RIDDLE = /^([^(]+[.!…])\s(\([^()]+\))$/;
const SHORT_TAG = /^[AR](\d+)?[.):]\s(.+)/s;
const SAYS_WRONG = pattern(`^${WRONG}`);

const isFiller = (words: string): boolean => BLANK.test(words) || isTrueOrFalse(words);
const card = (question: string, back: string, used: Shape[] = []): Answered => ({
  draft: { question, options: [], back: back.replaceAll('\t', ' ') },
  used,
});

/** A question with no options. Its answer is on a line with a tag that the file repeats, in a key, or close by. */
export function readShortAnswer(item: Item, isRepeated: (tag: string) => boolean): Answered {
  const { stem, key } = item;
  const near = item.rest.slice(0, REACH);
  const valueOf = (line: Shape): string | undefined => {
    const { answer, tag, text } = line;
    if (isTold(line) || isAside(line)) return answer;
    const [, index = tag?.index, value = tag && isRepeated(tag.word) ? tag.value : undefined] =
      SHORT_TAG.exec(text) ?? [];
    return index === undefined || Number(index) === stem[0]?.opening?.index ? value : undefined;
  };
  const [tagged, ...others] = near.filter(valueOf);
  // Of two tags that we do not know, either may be the answer's, unless the second heads an explanation.
  const isClear = others.every(({ text }) => endsSentence(text));
  const line = near.find(({ answer }) => answer) ?? (isClear ? tagged : undefined);
  const between = line ? near.slice(0, near.indexOf(line)) : near.slice(0, 1).filter(isPicture);
  const isWrapped = (each: Shape): boolean =>
    !stem.at(-1)?.asks && !each.tag && !each.label && !isFiller(each.text);
  const wrapped = between.filter((each) => isPicture(each) || isWrapped(each));
  const used = [...wrapped, ...between.filter(({ text }) => isFiller(text)), ...(line ? [line] : [])];
  const question = questionOf([...stem, ...wrapped]);
  const written = line ? valueOf(line) : key?.answer;

  if (!written || isFiller(written)) {
    const found = guessIn(question, line || tagged ? [] : near.slice(wrapped.length));
    const { draft = { question, options: [], problem: noAnswer(item) } } = found ?? {};
    return { ...found, draft, used: [...used, ...(found?.used ?? [])] };
  }
  if ([key, ...near].some((each) => each?.answer && !alike(each.answer, written)))
    return { draft: { question, options: [], problem: t('answersDisagree') }, used };
  const wrong = near.filter(({ tag }) => tag?.value && SAYS_WRONG.test(tag.word));
  if (wrong.length > 0) {
    const texts = wrong.flatMap(({ tag }) =>
      tag?.word.endsWith('s') ? tag.value.split(/[,;]\s/) : (tag?.value ?? []),
    );
    return { draft: { question, ...withWrongOptions(written, texts) }, used: [...used, ...wrong] };
  }
  const [, asked = question, listed = between.at(-1)?.text ?? ''] = ASKS_WITHIN.exec(question) ?? [];
  const options = isFiller(listed) ? [] : listed.replace(/^\(|\)$/g, '').split(/\s?[/|\t]\s?|[,;]\s/, 9);
  const right = options.filter((option) => alike(option, written));
  if (options.length > 1 && right.length > 0)
    return { draft: { question: asked, options, right }, used: [...between.slice(-1), ...used] };
  return { draft: { ...card(question, written).draft, explanation: key?.explanation }, used };
}

/** "Pigs fly. False", "Who says moo? Cow", or a line to itself below the question. */
function guessIn(question: string, [below, next]: Shape[]): Answered | undefined {
  const verdict = isTrueOrFalse(question.slice(question.lastIndexOf('. ') + 2))
    ? null
    : ENDS_IN_VERDICT.exec(question);
  if (verdict) return card(question.slice(0, verdict.index) + (verdict[1] ?? ''), verdict[2] ?? '');
  const [, asked, after = ''] = ASKS_WITHIN.exec(question) ?? RIDDLE.exec(question) ?? [];
  const inline = after.replace(/^(?:[-–—:=~@#→]+>?|A:)(?:\s|$)/, '').replace(/^[([]([^()]*)[)\]]$/, '$1');
  const isInline = asked && !isTrueOrFalse(asked) && !isFiller(after) && !NO_ANSWER.test(inline);
  const isAlone = below && !isAside(below) && !isTold(below) && (!next || next.afterBlank || isTold(next));
  const isBelow =
    isAlone &&
    !below.isHeading &&
    !isRound(below.text) &&
    !isFiller(below.text) &&
    !NO_ANSWER.test(below.text) &&
    (below.bullet || !below.afterBlank);
  // Where both could be the answer, the words after the question mark may be an instruction.
  if (isInline && !isBelow) return { ...card(asked, inline), isGuess: true };
  if (!isBelow || (isInline && !below.bullet && endsSentence(below.text) === endsSentence(inline)))
    return undefined;
  if (isInline && !endsSentence(inline)) return { ...card(asked, inline), isGuess: true };
  const isAsked = endsSentence(question) || below.bullet || wordCount(below.text) < 3;
  return isAsked ? { ...card(question, below.text, [below]), isGuess: true } : undefined;
}
