import type { VNode } from 'preact';
import type { Question } from '../../machines/shared/deck.ts';
import { formatNumber } from '../i18n/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { checkIcon } from '../ui/icons.ts';
import { t } from './text.ts';

/** A question with its right answer marked. */
export function QuestionView({ item, number }: { item: Question; number?: number }): VNode {
  return (
    <div class="decks-question">
      <p>
        {number && <span class="decks-number">{formatNumber(number)}</span>}
        <b dir="auto">{item.question || t('blank')}</b>
      </p>
      <ul class="decks-options">
        {item.options.map((option) =>
          option === item.answer ? (
            <li class="decks-right" data-accent="green">
              <Icon path={checkIcon} />
              <span class="unseen">{t('rightAnswer')} </span>
              <bdi>{option}</bdi>
            </li>
          ) : (
            <li dir="auto">{option}</li>
          ),
        )}
      </ul>
      {item.explanation && <small dir="auto">{item.explanation}</small>}
    </div>
  );
}
