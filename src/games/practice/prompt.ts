import { cardInPlay, wasRight } from '../../../machines/practice/cards.ts';
import { comesBack, countPutRight, scoreOf } from '../../../machines/practice/rules.ts';
import type { FactCard, PracticeState } from '../../../machines/practice/state.ts';
import { formatDivision, formatTimes, sentences } from '../../i18n/format.ts';
import { isolatedWhole } from '../../i18n/isolate.ts';
import { inLanguage } from '../../match/question-speech.ts';
import { splitOf } from '../../ui/split.ts';
import type { Line } from '../../ui/voice/script.ts';
import { solvedSum } from './sums.ts';
import { t } from './text.ts';

export function questionFor({ factors, form }: FactCard): string {
  const [a, b] = factors;
  if (form === 'missingFactor') return t('prompt.askFactor', { factor: a, product: a * b });
  return t('prompt.ask', { sum: form === 'division' ? formatDivision(a * b, a) : formatTimes(factors) });
}

/** What the lesson's picture shows. */
function lessonFor(card: FactCard): string {
  const [a, b] = card.factors;
  const sum = solvedSum(card);
  if (card.form) return t('lesson.rows', { each: a, product: a * b, sum });
  const parts = splitOf(card.factors);
  if (!parts) return t('lesson.count', { sum });
  return t('lesson.split', { first: formatTimes(parts[0]), second: formatTimes(parts[1]), sum });
}

function scoreLine(state: PracticeState): string {
  const asked = state.answers.length;
  const right = scoreOf(state);
  if (right === 0) return t('end.tried', { asked });
  const hasSlipped = state.answers.some(({ missedLater }) => missedLater);
  return t(hasSlipped ? 'end.everyTry' : 'end.firstTries', { right, asked });
}

/** The line under the board, and more for a screen reader, which cannot glance at the card. */
export function promptFor(state: PracticeState): [shown: string, spoken?: string] {
  const { step, last } = state;
  if (step === 'done') {
    const count = countPutRight(state);
    return [sentences(scoreLine(state), count > 0 && t('end.putRight', { count }))];
  }
  const card = cardInPlay(state);
  if (step === 'ask' || !last) {
    if (card.kind === 'question')
      return [t('prompt.choose'), sentences(card.question.picture?.description, card.question.question)];
    const praise =
      wasRight(state) && last?.card.kind === 'fact' && t('prompt.rightFact', { sum: solvedSum(last.card) });
    return [sentences(praise, questionFor(card))];
  }
  const promise = comesBack(state) && t('prompt.comesBack');
  if (card.kind === 'fact') {
    return [
      sentences(last.given !== null && t('prompt.not', { given: last.given }), lessonFor(card), promise),
    ];
  }
  const { answer, explanation } = card.question;
  if (wasRight(state)) return [t('prompt.right'), explanation];
  return [
    sentences(t('prompt.notQuite'), promise),
    sentences(t('prompt.missed', { answer: isolatedWhole(answer) }), explanation),
  ];
}

/** What the voice says of a question whose deck names its language. Of any other card it says the prompt. */
export function speechFor(state: PracticeState): Line[] | undefined {
  const card = cardInPlay(state);
  if (card.kind === 'fact' || !card.language) return undefined;
  const { question, answer, explanation } = card.question;
  const texts = state.step === 'ask' ? [question] : [wasRight(state) ? undefined : answer, explanation];
  return [promptFor(state)[0], ...inLanguage(card.language, ...texts)];
}
