import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { cardInPlay } from '../../../machines/practice/cards.ts';
import { Hand, NEXT_STEP } from '../../match/Hand.tsx';
import { continueStep, NextStep, playAgainStep, type Step } from '../../match/NextStep.tsx';
import { Table } from '../../match/Table.tsx';
import { Button } from '../../ui/Button.tsx';
import { checkIcon, nextIcon } from '../../ui/icons.ts';
import { lazy } from '../../ui/lazy.tsx';
import { NumberPad } from '../../ui/NumberPad.tsx';
import { toast } from '../../ui/Toast.tsx';
import { Ending } from './Ending.tsx';
import { Garden } from './Garden.tsx';
import { Gardener } from './Gardener.tsx';
import { Lesson } from './Lesson.tsx';
import type { PlayProps } from './play-props.ts';
import { Pots } from './Pots.tsx';
import { promptFor, speechFor } from './prompt.ts';
import { t } from './text.ts';

const LazyQuestionCard = lazy(async () => (await import('./on-demand.ts')).QuestionCard);

interface RoundBoardProps extends PlayProps {
  /** A grown-up has hidden its questions since the deal. */
  isHidden: boolean;
}

/** An ordinary round, of facts or of questions. */
export function RoundBoard(props: RoundBoardProps): VNode {
  const { snapshot, send, problem, timesRight, isFirstTime, isHidden, playAgain } = props;
  const [typed, setTyped] = useState('');

  const state = snapshot.context;
  const card = cardInPlay(state);
  const isOver = snapshot.hasTag('over');
  const isAsking = snapshot.matches('asking');
  const [prompt, spoken] = promptFor(state);
  const typedAnswer = { type: 'ANSWER', given: parseInt(typed) } as const;
  const check = (): void => {
    send(typedAnswer);
    setTyped('');
  };
  const moveOn = (): void => send({ type: 'CONTINUE' });

  // What was answered stays on record.
  const isPutAway = isHidden && !isOver;
  useLayoutEffect(() => {
    if (!isPutAway) return;
    // A round that is decided shows its ending instead.
    if (!snapshot.can({ type: 'CONCLUDE' })) toast(t('putAway'));
    playAgain();
  }, [isPutAway]);

  function nextStep(): Step {
    if (isOver || isPutAway) return playAgainStep(playAgain);
    if (card.kind === 'question')
      return { label: t('next'), icon: nextIcon, disabled: isAsking, onClick: moveOn };
    if (!isAsking) return continueStep(moveOn);
    return { label: t('check'), icon: checkIcon, disabled: !snapshot.can(typedAnswer), onClick: check };
  }

  /** Through the first card, and the first miss. Going to every option alike, it gives none away. */
  function handTarget(): string | undefined {
    if (!isFirstTime || isOver || isPutAway) return;
    if (!isAsking)
      return state.asked === 1 || (card.kind === 'fact' && state.misses.length === 1) ? NEXT_STEP : undefined;
    if (state.asked > 0) return;
    if (card.kind === 'question') return '.question-card button';
    return typed ? NEXT_STEP : '.number-pad input';
  }
  const handAt = handTarget();

  function board(): VNode {
    if (isPutAway) return <Garden timesRight={timesRight} />;
    if (isOver)
      return (
        <div class="practice-end">
          <Garden timesRight={timesRight} butterflies={state.solved.length} />
          <Ending state={state} />
        </div>
      );
    if (card.kind === 'question') {
      return (
        <LazyQuestionCard
          question={card.question}
          language={card.language}
          host={<i key={state.solved.length} class="practice-host" />}
          chosen={isAsking ? null : (state.last?.given ?? null)}
          onChoose={(given) => send({ type: 'ANSWER', given })}
        />
      );
    }
    if (!isAsking) return <Lesson card={card} />;
    return (
      <div class="practice-panel">
        <Pots state={state} timesRight={timesRight} />
        <NumberPad
          factors={card.factors}
          form={card.form}
          label={t(`field.${card.form ?? 'product'}`)}
          value={typed}
          onChange={setTyped}
          onCheck={check}
        />
      </div>
    );
  }

  return (
    <Table
      score={
        <>
          <Gardener state={state} />
          {isOver && (
            <Button class="practice-finish" href="#/stats">
              {t('end.progress')}
            </Button>
          )}
          {!isOver && !isPutAway && (
            <Button
              class="practice-finish"
              disabled={!snapshot.can({ type: 'FINISH' })}
              onClick={() => send({ type: 'FINISH' })}
            >
              {t('finish')}
            </Button>
          )}
        </>
      }
      prompt={
        !isPutAway && (
          <>
            {isOver && <span class="unseen">{t('end.title')} </span>}
            {prompt} {spoken && <span class="unseen">{spoken}</span>}
          </>
        )
      }
      spoken={problem || isOver || isPutAway ? undefined : speechFor(state)}
      error={problem}
      holdsWords={isOver || card.kind === 'question'}
      hand={handAt && <Hand at={[handAt]} />}
      actions={<NextStep {...nextStep()} />}
    >
      {board()}
    </Table>
  );
}
