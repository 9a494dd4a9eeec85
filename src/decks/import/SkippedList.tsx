import type { VNode } from 'preact';
import type { Skipped } from '../../quiz-files/reading.ts';
import { Paged } from '../Paged.tsx';
import { t } from '../text.ts';

export function SkippedList({ skipped }: { skipped: Skipped[] }): VNode {
  return (
    <Paged what="skipped" items={skipped}>
      {({ where, text: question, reason }) => (
        <li>
          <p class="decks-lines">
            <b>{t('preview.place', { place: where })}</b> <bdi>{question}</bdi>
          </p>
          <p class="decks-problem">{reason}</p>
        </li>
      )}
    </Paged>
  );
}
