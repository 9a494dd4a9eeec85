import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import type { practiceMachine } from '../../../machines/practice/machine.ts';
import type { PracticeOptions } from '../../../machines/practice/state.ts';
import type { BoardProps } from '../../match/game.ts';
import { useSounds } from '../../match/useSounds.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useTimesRight } from './Garden.tsx';
import { openKind } from './kinds.ts';
import { planRound } from './plan.ts';
import type { PlayProps } from './play-props.ts';
import { RoundBoard } from './RoundBoard.tsx';
import { soundOf } from './sounds.ts';

const ClockBoard = lazy(async () => (await import('./on-demand.ts')).ClockBoard);

export function Board(props: BoardProps<PracticeOptions, typeof practiceMachine>): VNode {
  const { actor, player, tiles: games, problem, before, challenge, isFirstTime, restart } = props;
  const snapshot = useSelector(actor, (current) => current);
  const timesRight = useTimesRight(player, games);
  useSounds(actor, soundOf);

  const { subject, tables, clock } = snapshot.context;
  const kind = openKind(clock ? 'clock' : subject, games, player);
  const playAgain = (): void => restart((seed) => planRound({ kind, tables }, player, games, seed));
  const play: PlayProps = {
    snapshot,
    send: (event) => actor.send(event),
    problem,
    timesRight,
    isFirstTime,
    playAgain,
  };
  return clock ? (
    <ClockBoard {...play} before={challenge ? undefined : before} />
  ) : (
    <RoundBoard {...play} isHidden={kind !== subject} />
  );
}
