import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { variantOf } from '../../../machines/array/logic.ts';
import type { ArrayEvent, arrayMachine } from '../../../machines/array/machine.ts';
import { diceOf } from '../../../machines/array/rules.ts';
import type { ArrayOptions } from '../../../machines/array/state.ts';
import { own } from '../../lib/records.ts';
import type { BoardProps } from '../../match/game.ts';
import { continueStep, NextStep, playAgainStep, type Step } from '../../match/NextStep.tsx';
import { Table } from '../../match/Table.tsx';
import { useSounds } from '../../match/useSounds.ts';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { Button } from '../../ui/Button.tsx';
import { Die } from '../../ui/Die.tsx';
import { bulbIcon, checkIcon, dieIcon, eraserIcon } from '../../ui/icons.ts';
import { NumberPad } from '../../ui/NumberPad.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { Ending } from './Ending.tsx';
import { Grid } from './Grid.tsx';
import { errorFor, promptFor, verdictOf } from './prompt.ts';
import { Scores } from './Scores.tsx';
import { soundOf } from './sounds.ts';
import { t } from './text.ts';

export function Board({ actor, before, restart }: BoardProps<ArrayOptions, typeof arrayMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  const [typed, setTyped] = useState('');
  useSounds(actor, soundOf);

  const state = snapshot.context;
  const isOver = snapshot.hasTag('over');
  const isTumbling = snapshot.matches('tumbling');
  const asked = snapshot.matches('answering') ? state.blocks.at(-1) : undefined;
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

  function nextStep(): Step {
    if (isOver) return playAgainStep(() => restart(state.options));
    if (asked)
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
      score={<Scores state={state} best={best} />}
      beside={
        <span class="array-dice" dir="ltr">
          <Die face={state.dice?.[0]} tumbling={isTumbling} />
          <Die face={state.dice?.[1]} tumbling={isTumbling} />
        </span>
      }
      prompt={isOver ? verdictOf(state) : promptFor(snapshot)}
      error={errorFor(snapshot)}
      holdsWords={isOver}
      actions={
        <>
          {sideButton(control(t('clear'), eraserIcon, { type: 'CLEAR' }))}
          <NextStep {...nextStep()} />
          {sideButton(control(t('hint'), bulbIcon, { type: 'HINT' }))}
        </>
      }
    >
      <Grid
        state={state}
        isOpen={snapshot.matches('marking')}
        isCovered={asked !== undefined}
        send={actor.send}
      />
      {asked && (
        <div class="array-question" data-accent={state.options.colours[state.turn]}>
          <SizeBox class="array-question-picture" style={{ '--height': asked.height }}>
            <ArrayPicture
              key={state.guesses.length}
              rows={asked.height}
              columns={asked.width}
              counting={state.guesses.length > 0}
            />
          </SizeBox>
          <NumberPad
            factors={diceOf(state)}
            label={t('product')}
            value={typed}
            onChange={setTyped}
            onCheck={check}
          />
        </div>
      )}
      {isOver && <Ending state={state} best={best} />}
    </Table>
  );
}
