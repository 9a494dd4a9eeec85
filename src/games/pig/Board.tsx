import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import type { PigEvent, pigMachine } from '../../../machines/pig/machine.ts';
import { currentTurn, holdWins, scoresOf, winnerOf, type PigOptions } from '../../../machines/pig/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { FlyingScore } from '../../match/FlyingScore.tsx';
import type { BoardProps } from '../../match/game.ts';
import { Hand, NEXT_STEP } from '../../match/Hand.tsx';
import { continueStep, NextStep, playAgainStep, type Step } from '../../match/NextStep.tsx';
import { SeatCard } from '../../match/SeatCard.tsx';
import { announceWinner, named } from '../../match/seating.ts';
import { Table } from '../../match/Table.tsx';
import { useSounds } from '../../match/useSounds.ts';
import { Button } from '../../ui/Button.tsx';
import { dieIcon, trophyIcon } from '../../ui/game-icons.ts';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { Coach } from './Coach.tsx';
import { Ending } from './Ending.tsx';
import { stepToShow } from './first-time.ts';
import { holdIcon } from './icons.ts';
import { LookBack } from './LookBack.tsx';
import { pigMood, robotMood, seenState } from './moods.ts';
import { Pen } from './Pen.tsx';
import { newsOf, promptFor, spokenFor } from './prompt.ts';
import { Scenery } from './Scenery.tsx';
import { soundOf } from './sounds.ts';
import { t } from './text.ts';
import { SEAT_ACCENTS, Track } from './Track.tsx';

export function Board({ actor, restart, isFirstTime }: BoardProps<PigOptions, typeof pigMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  useSounds(actor, soundOf);

  const isTumbling = snapshot.matches('tumbling');
  const seats = named(snapshot.context.seats);
  const state = { ...seenState(snapshot), seats };
  const { options } = state;
  const scores = scoresOf(state);
  const winner = winnerOf(state);
  const playing = winner === null ? currentTurn(state).seat : null;
  const wouldWin = snapshot.can({ type: 'HOLD' }) && holdWins(state);
  const hasCoach = options.coach && seats.length === 2 && winner === null;
  const mood = pigMood(snapshot);
  const moods = seats.map((_, seat) => robotMood(snapshot, seat));
  const shownStep = isFirstTime && winner === null && !isTumbling && stepToShow(state);

  const sending = (type: PigEvent['type']): Pick<Step, 'disabled' | 'onClick'> => ({
    disabled: !snapshot.can({ type }),
    onClick: () => actor.send({ type }),
  });

  function nextStep(): Step {
    if (winner !== null) return playAgainStep(() => restart(options));
    if (snapshot.matches('forfeited')) return continueStep(() => actor.send({ type: 'CONTINUE' }));
    return { label: t('roll'), icon: dieIcon, ...sending('ROLL') };
  }

  return (
    <Table
      score={
        <div class={seats.length > 2 ? 'pig-seats crowded' : 'pig-seats'}>
          {scores.map((score, index) => (
            <SeatCard
              seat={at(seats, index)}
              score={<FlyingScore score={score} from=".pig-minder, .pig-ending" />}
              mood={moods[index]}
              accent={SEAT_ACCENTS[index]}
              isPlaying={index === playing}
            />
          ))}
        </div>
      }
      holdsWords={winner !== null || hasCoach}
      prompt={
        winner === null ? (
          <>
            <span class="pig-news">{newsOf(state)}</span> <span>{promptFor(state, isTumbling)}</span>
          </>
        ) : (
          <span class="unseen">{announceWinner(seats, winner)}</span>
        )
      }
      spoken={winner === null ? spokenFor(state, isTumbling) : undefined}
      beside={winner !== null && seats.length === 2 && <LookBack state={state} />}
      hand={shownStep && <Hand at={[shownStep === 'hold' ? '.pig-hold' : NEXT_STEP]} />}
      actions={
        <>
          {/* It stays after the win, so that Play again does not spread under the finger. */}
          <Button
            class={wouldWin ? 'pig-hold winning' : 'pig-hold'}
            icon={wouldWin ? trophyIcon : holdIcon}
            {...sending('HOLD')}
          >
            {t('hold')}
          </Button>
          <NextStep {...nextStep()} />
        </>
      }
    >
      <div class="pig-field" style={{ '--lanes': seats.length }}>
        <SizeBox class="pig-yard">
          <Scenery />
          {winner === null ? (
            <Pen state={state} mood={mood} isTumbling={isTumbling} />
          ) : (
            <Ending state={state} winner={winner} mood={mood} />
          )}
        </SizeBox>
        <Track state={state} moods={moods} />
        {hasCoach && <Coach state={state} isChoosing={snapshot.matches('rolling')} />}
      </div>
    </Table>
  );
}
