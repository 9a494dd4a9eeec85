import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picture } from '../../../../machines/shared/deck.ts';
import { at } from '../../../../machines/shared/list.ts';
import { optionPicture } from '../../../../machines/shared/pictures.ts';
import { missesOf, type TriviaState } from '../../../../machines/trivia/rules.ts';
import { isolated, isolatedWhole } from '../../../i18n/isolate.ts';
import { QuizPicture } from '../../../match/QuizPicture.tsx';
import { named } from '../../../match/seating.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { checkIcon } from '../../../ui/icons.ts';
import { t } from '../text.ts';
import './misses.css';

const AT_A_TIME = 20;

const thumbnail = (picture?: Picture): VNode | undefined =>
  picture && (
    <span class="picture">
      <QuizPicture picture={picture} />
    </span>
  );

/** The questions that were missed, with their answers. */
export function Misses({ state }: { state: TriviaState }): VNode {
  const [listed, setListed] = useState(AT_A_TIME);
  const misses = missesOf(state);
  const seats = named(state.seats);
  const { language } = state.round;
  return (
    <div class="trivia-misses stack" tabIndex={0}>
      <h3>{t('end.missed')}</h3>
      <ol class="stack">
        {misses.slice(0, listed).map(({ seat, question, picked }) => {
          const [name, option] = [isolated(at(seats, seat).name), isolatedWhole(picked)];
          return (
            <li>
              {thumbnail(question.picture)}
              <p dir="auto" lang={language}>
                {question.question}
              </p>
              <b>
                <Icon path={checkIcon} />
                <span class="unseen">{t('end.answer')} </span>
                {thumbnail(optionPicture(question, question.answer))}
                <bdi lang={language}>{question.answer}</bdi>
              </b>
              <small>{t(seats.length > 1 ? 'end.picked.named' : 'end.picked', { name, option })}</small>
              {question.explanation && (
                <small dir="auto" lang={language}>
                  {question.explanation}
                </small>
              )}
            </li>
          );
        })}
      </ol>
      {misses.length > listed && (
        <Button repeats onClick={() => setListed(listed + AT_A_TIME)}>
          {t('showMore')}
        </Button>
      )}
    </div>
  );
}
