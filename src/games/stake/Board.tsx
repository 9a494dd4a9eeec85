import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { stakeMachine } from '../../../machines/stake/machine.ts';
import {
  beforeRoll,
  CHOICES,
  endingOf,
  largestWager,
  lastBet,
  type StakeOptions,
} from '../../../machines/stake/rules.ts';
import { readWager } from '../../../machines/stake/wager.ts';
import type { BoardProps } from '../../match/game.ts';
import { Hand, NEXT_STEP } from '../../match/Hand.tsx';
import { NextStep, playAgainStep } from '../../match/NextStep.tsx';
import { Table } from '../../match/Table.tsx';
import { useSounds } from '../../match/useSounds.ts';
import { Chips } from '../../ui/Chips.tsx';
import { dieIcon } from '../../ui/game-icons.ts';
import { CashOut } from './CashOut.tsx';
import { Ending } from './Ending.tsx';
import { outcomeLabel } from './labels.ts';
import { lessonOf } from './lesson.ts';
import { Lessons } from './Lessons.tsx';
import { MatchingDice, OddsPicture, OddsWords } from './Odds.tsx';
import { explainFault, promptFor, verdictOn } from './prompt.ts';
import { soundOf } from './sounds.ts';
import { Stall } from './Stall.tsx';
import { t } from './text.ts';
import { plainWager } from './typed-wager.ts';
import { useLanding } from './useLanding.tsx';
import { WagerField } from './WagerField.tsx';

/** What the first-time hand points at. It never suggests a long shot, or more than the smallest wager. */
const [BET, MORE] = ['.stake-bet :checked', '.stake-wager input + .button'];

export function Board({ actor, restart, isFirstTime }: BoardProps<StakeOptions, typeof stakeMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  const bet = lastBet(snapshot.context);
  const [alike, setAlike] = useState(bet?.alike ?? CHOICES[0]);
  const [typed, setTyped] = useState('');
  const [wasRefused, setRefused] = useState(false);
  const [hasChosen, setChosen] = useState(false);
  useSounds(actor, soundOf);
  const change = useLanding(actor);

  const isBetting = snapshot.matches('betting');
  const isTumbling = snapshot.matches('tumbling');
  const state = isTumbling ? beforeRoll(snapshot.context) : snapshot.context;
  const { balance } = state;
  const ending = endingOf(state);
  const largest = largestWager(balance, alike);
  const { wager, fault } = readWager(plainWager(typed), largest);
  const error = isBetting && wasRefused && fault ? explainFault(fault, alike, largest) : undefined;

  function enter(value: string): void {
    setTyped(value);
    setRefused(false);
  }

  function go(): void {
    if (!isBetting) return;
    if (fault) return setRefused(true);
    actor.send({ type: 'GO', wager: plainWager(typed), alike });
    enter('');
  }

  function prompt(): string {
    if (ending) return verdictOn(balance);
    return isTumbling ? t('prompt.rolling') : promptFor(state, alike, wager);
  }

  /** A child who cannot read also hears what the toast and the ending say. */
  function spoken(): string[] {
    if (ending) return [t(`end.title.${ending}`), prompt(), lessonOf(state).words];
    return change && !wager ? [outcomeLabel(change), prompt()] : [prompt()];
  }

  return (
    <Table
      score={<Lessons state={state} alike={alike} />}
      prompt={prompt()}
      spoken={error ? undefined : spoken()}
      error={error}
      holdsWords={ending !== null}
      hand={
        isFirstTime &&
        isBetting &&
        !bet && <Hand at={wager ? [NEXT_STEP] : hasChosen ? [MORE] : [BET, MORE]} />
      }
      actions={
        <>
          {/* It stays after the end, so that Play again does not spread under the finger. */}
          <CashOut
            balance={balance}
            disabled={!snapshot.can({ type: 'CASH_OUT' })}
            onConfirm={() => actor.send({ type: 'CASH_OUT' })}
          />
          <NextStep
            {...(ending
              ? playAgainStep(() => restart(state.options))
              : { label: t('go'), icon: dieIcon, disabled: !isBetting, onClick: go })}
          />
        </>
      }
    >
      <div class={ending ? 'stake-board over' : 'stake-board'}>
        <Stall balance={balance} bet={bet} isTumbling={isTumbling} change={change} />
        {ending ? (
          <Ending kind={ending} state={state} />
        ) : (
          // A tap on the bet that is already chosen changes nothing, but the hand must move on.
          // It waits a frame, since drawing between a radio's click and its change would undo the choice.
          <div class="stake-bet" onClick={() => requestAnimationFrame(() => setChosen(true))}>
            <Chips
              class="stake-choices"
              legend={t('choices')}
              hide="legend"
              chips={CHOICES.map((value) => ({
                value,
                label: t('choice', { alike: value }),
                note: <OddsWords alike={value} />,
                picture: (
                  <>
                    <MatchingDice alike={value} />
                    <OddsPicture alike={value} />
                  </>
                ),
              }))}
              value={alike}
              onChange={setAlike}
            />
            <WagerField
              value={typed}
              largest={largest}
              isRefused={error !== undefined}
              onChange={enter}
              onGo={go}
            />
          </div>
        )}
      </div>
    </Table>
  );
}
