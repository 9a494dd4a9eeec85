import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { missesOf, scoreOf, type TriviaState } from '../../../machines/trivia/rules.ts';
import { isolatedWhole } from '../../i18n/format.ts';
import { Finale } from '../../match/Finale.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { checkIcon } from '../../ui/icons.ts';
import { closingMessage } from './prompt.ts';
import { ScoreFiles } from './scores/ScoreFiles.tsx';
import { t } from './text.ts';

const SHARE_TO_CELEBRATE = 0.8;
const MISSES_AT_A_TIME = 20;

export function Ending({ state }: { state: TriviaState }): VNode {
  const [listed, setListed] = useState(MISSES_AT_A_TIME);
  const misses = missesOf(state);
  const { total } = state;
  const score = scoreOf(state);
  const review = misses.length > 0 && (
    <div class="trivia-misses stack">
      <h3>{t('end.missed')}</h3>
      <ol class="stack">
        {misses.slice(0, listed).map(({ question: { question, answer, explanation }, picked }) => (
          <li>
            <p dir="auto">{question}</p>
            <b>
              <Icon path={checkIcon} />
              <span class="unseen">{t('end.answer')} </span>
              <bdi>{answer}</bdi>
            </b>
            <small>{t('end.picked', { option: isolatedWhole(picked) })}</small>
            {explanation && <small dir="auto">{explanation}</small>}
          </li>
        ))}
      </ol>
      {misses.length > listed && (
        <Button repeats onClick={() => setListed(listed + MISSES_AT_A_TIME)}>
          {t('showMore')}
        </Button>
      )}
    </div>
  );
  return (
    <Finale
      class={misses.length > 0 ? 'with-misses' : undefined}
      title={closingMessage(score, total)}
      celebrate={score / total >= SHARE_TO_CELEBRATE}
      details={
        <>
          <ScoreFiles offer="save" />
          {review}
        </>
      }
    >
      <b class="trivia-result">{t('end.outOf', { score, total })}</b>
    </Finale>
  );
}
