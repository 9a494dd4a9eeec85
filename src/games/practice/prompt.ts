import { cardInPlay, comesBack, wasRight } from '../../../machines/practice/rules.ts';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { formatProduct, formatTimes, isolatedWhole, sentences } from '../../i18n/format.ts';
import { t } from './text.ts';

/** The line under the board, and more for a screen reader, which cannot glance at the card. */
export function promptFor(state: PracticeState): [shown: string, spoken?: string] {
  const { step, last } = state;
  if (step === 'done') return [t('end.title')];
  const card = cardInPlay(state);
  if (step === 'ask' || !last) {
    if (card.kind === 'question') return [t('prompt.choose'), card.question.question];
    const praise =
      wasRight(state) &&
      last?.card.kind === 'fact' &&
      t('prompt.rightFact', { sum: formatProduct(last.card.factors) });
    return [sentences(praise, t('prompt.ask', { times: formatTimes(card.factors) }))];
  }
  const promise = comesBack(state) && t('prompt.comesBack');
  if (card.kind === 'fact') {
    return [
      sentences(t('prompt.missedFact', { given: last.given, sum: formatProduct(card.factors) }), promise),
    ];
  }
  const { answer, explanation } = card.question;
  if (wasRight(state)) return [t('prompt.right'), explanation];
  return [
    sentences(t('prompt.notQuite'), promise),
    sentences(t('prompt.missed', { answer: isolatedWhole(answer) }), explanation),
  ];
}
