import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { practiceMachine } from '../../../machines/practice/machine.ts';
import { cardInPlay } from '../../../machines/practice/rules.ts';
import type { PracticeOptions } from '../../../machines/practice/state.ts';
import { at } from '../../../machines/shared/list.ts';
import { formatNumber } from '../../i18n/format.ts';
import type { BoardProps } from '../../match/game.ts';
import { continueStep, NextStep, playAgainStep, type Step } from '../../match/NextStep.tsx';
import { QuestionCard } from '../../match/QuestionCard.tsx';
import { SeatCard } from '../../match/SeatCard.tsx';
import { Table } from '../../match/Table.tsx';
import { useSounds } from '../../match/useSounds.ts';
import { Button } from '../../ui/Button.tsx';
import { checkIcon, nextIcon } from '../../ui/icons.ts';
import { NumberPad } from '../../ui/NumberPad.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { toast } from '../../ui/Toast.tsx';
import { Ending } from './Ending.tsx';
import { Garden } from './Garden.tsx';
import { Lesson } from './Lesson.tsx';
import { planRound } from './plan.ts';
import pictures from './practice.pictures.json';
import { promptFor } from './prompt.ts';
import { soundOf } from './sounds.ts';
import { useOpenSubject } from './subjects.ts';
import { t } from './text.ts';

export function Board({
  actor,
  player,
  cards: games,
  problem,
  restart,
}: BoardProps<PracticeOptions, typeof practiceMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  const [typed, setTyped] = useState('');
  useSounds(actor, soundOf);

  const state = snapshot.context;
  const card = cardInPlay(state);
  const isOver = snapshot.hasTag('over');
  const isAsking = snapshot.matches('asking');
  const [prompt, spoken] = promptFor(state);
  const typedAnswer = { type: 'ANSWER', given: parseInt(typed) } as const;
  const check = (): void => {
    actor.send(typedAnswer);
    setTyped('');
  };
  const moveOn = (): void => actor.send({ type: 'CONTINUE' });

  const subject = useOpenSubject(state.subject, games);
  const playAgain = (): void => restart(() => planRound(player.id, subject, games));
  // A grown-up has hidden its questions since the deal. What was answered stays on record.
  const isPutAway = subject !== state.subject && !isOver;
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

  function board(): VNode {
    if (isPutAway) return <Garden state={state} isBackdrop />;
    if (isOver)
      return (
        <>
          <Garden state={state} isBackdrop />
          <Ending state={state} />
        </>
      );
    if (card.kind === 'question') {
      return (
        <QuestionCard
          question={card.question}
          chosen={isAsking ? null : (state.last?.given ?? null)}
          onChoose={(given) => actor.send({ type: 'ANSWER', given })}
        />
      );
    }
    if (!isAsking) return <Lesson card={card} />;
    return (
      <div class="practice-panel">
        <Garden state={state} />
        <NumberPad
          factors={card.factors}
          label={t('product')}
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
          <SeatCard
            seat={at(state.seats, 0)}
            score={
              <span class="practice-grown" role="img" aria-label={t('grown', { count: state.solved.length })}>
                <Picture src={pictures.tulip} />
                {formatNumber(state.solved.length)}
              </span>
            }
          />
          {!isOver && !isPutAway && (
            <Button
              class="practice-finish"
              disabled={!snapshot.can({ type: 'FINISH' })}
              onClick={() => actor.send({ type: 'FINISH' })}
            >
              {t('finish')}
            </Button>
          )}
        </>
      }
      prompt={
        !isPutAway && (
          <>
            {prompt} {spoken && <span class="unseen">{spoken}</span>}
          </>
        )
      }
      error={problem}
      holdsWords={isOver || card.kind === 'question'}
      actions={<NextStep {...nextStep()} />}
    >
      {board()}
    </Table>
  );
}
