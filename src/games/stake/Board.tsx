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
import { NextStep, playAgainStep } from '../../match/NextStep.tsx';
import { Table } from '../../match/Table.tsx';
import { useSounds } from '../../match/useSounds.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { dieIcon } from '../../ui/icons.ts';
import { Ending } from './Ending.tsx';
import { purseIcon } from './icons.ts';
import { oddsLabel } from './labels.ts';
import { Lessons } from './Lessons.tsx';
import { OddsPicture } from './OddsPicture.tsx';
import { explainFault, promptFor, verdictOn } from './prompt.ts';
import { soundOf } from './sounds.ts';
import { t } from './text.ts';
import { Tray } from './Tray.tsx';
import { useOutcomeToast } from './useOutcomeToast.tsx';
import { WagerField } from './WagerField.tsx';
import { Wallet } from './Wallet.tsx';

export function Board({ actor, restart }: BoardProps<StakeOptions, typeof stakeMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  const bet = lastBet(snapshot.context);
  const [alike, setAlike] = useState(bet?.alike ?? CHOICES[0]);
  const [typed, setTyped] = useState('');
  const [wasRefused, setRefused] = useState(false);
  useSounds(actor, soundOf);
  useOutcomeToast(actor);

  const isBetting = snapshot.matches('betting');
  const isTumbling = snapshot.matches('tumbling');
  const state = isTumbling ? beforeRoll(snapshot.context) : snapshot.context;
  const { balance } = state;
  const ending = endingOf(state);
  const largest = largestWager(balance, alike);
  const { wager, fault } = readWager(typed, largest);
  const error = isBetting && wasRefused && fault ? explainFault(fault, alike, largest) : undefined;

  function enter(value: string): void {
    setTyped(value);
    setRefused(false);
  }

  function go(): void {
    if (!isBetting) return;
    if (fault) return setRefused(true);
    actor.send({ type: 'GO', wager: typed, alike });
    enter('');
  }

  function prompt(): string {
    if (ending) return verdictOn(balance);
    return isTumbling ? t('prompt.rolling') : promptFor(state, alike, wager);
  }

  return (
    <Table
      score={
        <>
          <Wallet balance={balance} />
          <Lessons state={state} alike={alike} />
        </>
      }
      prompt={prompt()}
      error={error}
      holdsWords={ending !== null}
      actions={
        <>
          {/* It stays after the end, so that Play again does not spread under the finger. */}
          <Button
            kind="side"
            icon={purseIcon}
            disabled={!snapshot.can({ type: 'CASH_OUT' })}
            onClick={() => actor.send({ type: 'CASH_OUT' })}
          >
            {t('cashOut')}
          </Button>
          <NextStep
            {...(ending
              ? playAgainStep(() => restart(state.options))
              : { label: t('go'), icon: dieIcon, disabled: !isBetting, onClick: go })}
          />
        </>
      }
    >
      <div class={ending ? 'stake-board over' : 'stake-board'}>
        <Tray bet={bet} isTumbling={isTumbling} />
        {ending ? (
          <Ending kind={ending} balance={balance} />
        ) : (
          <>
            <Chips
              class="stake-choices"
              legend={t('choices')}
              hide="legend"
              chips={CHOICES.map((value) => ({
                value,
                label: t('choice', { alike: value }),
                note: oddsLabel(value),
                picture: <OddsPicture alike={value} />,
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
          </>
        )}
      </div>
    </Table>
  );
}
