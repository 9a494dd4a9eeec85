import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import type { triviaMachine } from '../../../machines/trivia/machine.ts';
import {
  chosenOption,
  currentQuestion,
  missesOf,
  questionNumber,
  replyAt,
  retryOptions,
  type TriviaOptions,
  type TriviaState,
} from '../../../machines/trivia/rules.ts';
import { useObservable } from '../../lib/observable.ts';
import type { BoardProps } from '../../match/game.ts';
import { Hand, NEXT_STEP } from '../../match/Hand.tsx';
import { NextStep, playAgainStep } from '../../match/NextStep.tsx';
import { QuestionCard } from '../../match/QuestionCard.tsx';
import { ReadAloud } from '../../match/ReadAloud.tsx';
import { Robo, type Mood } from '../../match/Robo.tsx';
import { Table } from '../../match/Table.tsx';
import { useSounds } from '../../match/useSounds.ts';
import { Button } from '../../ui/Button.tsx';
import { bulbIcon, nextIcon } from '../../ui/icons.ts';
import { screenIsCovered } from '../../ui/input/double-taps.ts';
import { Ending } from './Ending.tsx';
import { planAnotherRound } from './plan.ts';
import { promptFor, speechFor } from './prompt.ts';
import { RoundScore } from './RoundScore.tsx';
import { useLinkedFile } from './scores/useLinkedFile.ts';
import { soundOf } from './sounds.ts';
import { t } from './text.ts';

/** Robo asks the questions, and is never unkind about a miss. */
function hostsMood(state: TriviaState): Mood {
  if (chosenOption(state) === null) return 'calm';
  return replyAt(state, state.position).right ? 'delighted' : 'thinking';
}

export function Board({
  actor,
  player,
  isFirstTime,
  restart,
}: BoardProps<TriviaOptions, typeof triviaMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  const state = snapshot.context;
  const isOver = snapshot.matches('finished');
  const isCovered = useObservable(screenIsCovered);
  useSounds(actor, soundOf);
  useLinkedFile(isOver);

  const { line, detail } = promptFor(state);
  const isFirstQuestion = isFirstTime && !isOver && questionNumber(state) === 1;

  return (
    <Table
      holdsWords
      score={
        <>
          <RoundScore state={state} />
          <ReadAloud player={player} isRound />
        </>
      }
      prompt={
        <>
          <span class={isOver ? 'unseen' : 'trivia-line'}>{line}</span> <span class="unseen">{detail}</span>
        </>
      }
      spoken={speechFor(state)}
      hand={isFirstQuestion && <Hand at={[chosenOption(state) === null ? '.question-option' : NEXT_STEP]} />}
      actions={
        <>
          {isOver && missesOf(state).length > 0 && (
            <Button
              kind="side"
              icon={bulbIcon}
              disabled={isCovered}
              onClick={() => restart(retryOptions(state))}
            >
              {t('end.retry')}
            </Button>
          )}
          <NextStep
            {...(isOver
              ? playAgainStep(() => restart(() => planAnotherRound(state)))
              : {
                  label: t('next'),
                  icon: nextIcon,
                  disabled: !snapshot.can({ type: 'NEXT' }),
                  onClick: () => actor.send({ type: 'NEXT' }),
                })}
          />
        </>
      }
    >
      {isOver ? (
        <Ending state={state} />
      ) : (
        <QuestionCard
          question={currentQuestion(state)}
          picture={<Robo mood={hostsMood(state)} />}
          chosen={chosenOption(state)}
          onChoose={(option) => actor.send({ type: 'CHOOSE', option })}
        />
      )}
    </Table>
  );
}
