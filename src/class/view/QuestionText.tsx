import type { VNode } from 'preact';
import { isolated, isolatedWhole } from '../../i18n/isolate.ts';
import { t } from './text.ts';
import type { Wording } from './wording.ts';

/** With its answer, since questions about pictures often share their words. */
export function QuestionText({ deck, question, answer }: Wording): VNode {
  return (
    <div class="class-question">
      <b dir="auto">{question}</b>
      <small>{t('questions.answer', { deck: isolated(deck), answer: isolatedWhole(answer) })}</small>
    </div>
  );
}
