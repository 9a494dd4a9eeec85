import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { variantOf } from '../../../machines/array/logic.ts';
import type { ArrayEvent, arrayMachine } from '../../../machines/array/machine.ts';
import { withMostSquares, withTables } from '../../../machines/array/options.ts';
import { onShow } from '../../../machines/array/rules.ts';
import type { ArrayOptions } from '../../../machines/array/state.ts';
import { own } from '../../lib/records.ts';
import type { BoardProps } from '../../match/game.ts';
import { setTablesFor } from '../../match/learning.ts';
import { continueStep, NextStep, playAgainStep, type Step } from '../../match/NextStep.tsx';
import { Table } from '../../match/Table.tsx';
import { useSounds } from '../../match/useSounds.ts';
import { Button } from '../../ui/Button.tsx';
import { Die } from '../../ui/Die.tsx';
import { bulbIcon, dieIcon, eraserIcon } from '../../ui/game-icons.ts';
import { checkIcon } from '../../ui/icons.ts';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './array.pictures.json';
import { useArrayChoices } from './choices.ts';
import { Ending, loserWhoShadedMore } from './Ending.tsx';
import { FirstSteps } from './FirstSteps.tsx';
import { Grids } from './Grids.tsx';
import { moodOf } from './mood.ts';
import { errorFor, promptFor, verdictOf } from './prompt.ts';
import { Question } from './Question.tsx';
import { Scores } from './Scores.tsx';
import { soundOf } from './sounds.ts';
import { t } from './text.ts';

export function Board({
  actor,
  player,
  before,
  challenge,
  isFirstTime,
  restart,
}: BoardProps<ArrayOptions, typeof arrayMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  const [typed, setTyped] = useState('');
  const [, choose] = useArrayChoices(player);
  useSounds(actor, soundOf);

  const state = snapshot.context;
  const isOver = snapshot.hasTag('over');
  const isTumbling = snapshot.matches('tumbling');
  const isAsking = snapshot.matches('answering');
  const best = (state.seats.length === 1 ? own(before.variants, variantOf(state))?.best : null) ?? undefined;

  const control = (label: string, icon: string, event: ArrayEvent): Step => ({
    label,
    icon,
    disabled: !snapshot.can(event),
    onClick: () => actor.send(event),
  });
  const check = (): void => {
    actor.send({ type: 'ANSWER', product: parseInt(typed) });
    setTyped('');
  };

  const playAgain = (options: ArrayOptions): void => restart(withTables(options, setTablesFor(state.seats)));
  const switchRules = (): void => {
    choose({ rules: 'most' });
    playAgain(withMostSquares(state.options));
  };

  function nextStep(): Step {
    if (isOver) return playAgainStep(() => playAgain(state.options));
    if (isAsking)
      return {
        ...control(t('check'), checkIcon, { type: 'ANSWER', product: parseInt(typed) }),
        onClick: check,
      };
    if (snapshot.can({ type: 'CONTINUE' })) return continueStep(() => actor.send({ type: 'CONTINUE' }));
    if (snapshot.can({ type: 'SUBMIT' })) return control(t('submit'), checkIcon, { type: 'SUBMIT' });
    return control(t('roll'), dieIcon, { type: 'ROLL' });
  }

  const sideButton = ({ label, ...button }: Step): VNode | false =>
    !isOver && (
      <Button kind="side" {...button}>
        {label}
      </Button>
    );

  return (
    <Table
      score={
        <Scores state={onShow(state)} player={player} best={best} moodOf={(seat) => moodOf(snapshot, seat)} />
      }
      beside={
        <span class="array-dice dice-row">
          {[0, 1].map((die) => (
            <Die face={state.dice?.[die]} numeral={!!state.options.tables} tumbling={isTumbling} />
          ))}
        </span>
      }
      prompt={isOver ? verdictOf(state) : promptFor(snapshot)}
      error={errorFor(snapshot)}
      ending={isOver && <Ending state={state} best={challenge ? undefined : best} />}
      hand={isFirstTime && <FirstSteps snapshot={snapshot} />}
      actions={
        <>
          {sideButton(control(t('clear'), eraserIcon, { type: 'CLEAR' }))}
          <NextStep {...nextStep()} />
          {sideButton(control(t('hint'), bulbIcon, { type: 'HINT' }))}
          {isOver && loserWhoShadedMore(state) !== null && (
            <Button kind="side" class="array-offer" onClick={switchRules}>
              <Picture src={pictures.most} />
              {t('end.tryMost')}
            </Button>
          )}
        </>
      }
    >
      <Grids
        state={state}
        isOpen={snapshot.matches('marking')}
        isCovered={isAsking}
        isOver={isOver}
        rival={challenge?.rival}
        send={actor.send}
      />
      {isAsking && <Question state={state} typed={typed} onType={setTyped} onCheck={check} />}
    </Table>
  );
}
