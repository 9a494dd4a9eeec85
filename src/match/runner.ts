import { createActor, type Actor, type AnyStateMachine } from 'xstate';
import type { ConcludeEvent, MatchState, TickEvent } from '../../machines/shared/game.ts';
import { REDUCED_MOTION_PACE } from '../../machines/shared/pace.ts';
import { watchStores } from '../storage/changes.ts';
import { holdStorageUntil, read } from '../storage/database.ts';
import { forgetEnding } from '../storage/kept-ending.ts';
import { closeMatch, isInStep, keepUnsavedMove, saveCheckpoint, type Checkpoint } from '../storage/saves.ts';
import { newId, type Result, type Save } from '../storage/schema.ts';
import { matchTrail } from '../storage/trail.ts';
import { openDialogs } from '../ui/Dialog.tsx';
import { nextTask } from '../lib/next-task.ts';
import { prefersReducedMotion } from '../ui/theme.ts';
import { matchInPlay } from './activity.ts';
import type { GameCard } from './card.ts';
import type { AnyGame } from './game.ts';
import { createPlayClock } from './play-clock.ts';

type Logic = AnyGame['logic'];

/** One player at one game. */
export interface Sitting {
  card: GameCard;
  logic: Logic;
  profileId: string;
}

/** `behind`: another tab has moved this match on. */
export type StopReason = 'over' | 'behind';

export interface RunningMatch {
  /** Of this sitting. Two saves may share a match's id. */
  id: string;
  actor: Actor<AnyStateMachine>;
  /** Whether the outcome is settled, though the ending may be still to come. */
  isDecided(): boolean;
  /** Goes straight to the ending, if the match is decided. */
  conclude(): void;
  /** Ends an unfinished match. It is recorded as abandoned, unless it is decided. */
  abandon(): void;
  /** The same, except that a match in which nothing has happened leaves no record. */
  replace(): void;
  /** Stops running it here. A save remains, and an ending is forgotten. */
  leave(): void;
}

const CONCLUDE: ConcludeEvent = { type: 'CONCLUDE' };

function resultOf(logic: Logic, save: Save): Result {
  const state = save.state as MatchState;
  const summary = logic.summarise(state);
  return {
    ...summary,
    id: save.matchId,
    game: save.game,
    endedAt: Date.now(),
    playedMs: save.playedMs,
    trail: save.trail,
    ...(save.task && { task: save.task }),
    ...(save.challenge && { isChallenge: true }),
    seats: summary.seats.map((seat, index) => {
      // What loses a solo match may still beat the friend who sent it.
      const outcome = save.challenge && seat.outcome === 'loss' ? 'completed' : seat.outcome;
      return Object.assign({}, state.seats[index], seat, { outcome });
    }),
  };
}

/** Runs any game's machine from a save: ticks it, saves every change, and records its end exactly once. */
export function runMatch(
  { card, logic, profileId }: Sitting,
  opened: Save,
  onStop: (why: StopReason) => void,
): RunningMatch {
  const isNew = opened.revision === 0;
  const base = isNew ? null : { writer: opened.writer, revision: opened.revision };
  let isPlaying = true;
  const earlierSittings = isNew ? [] : matchTrail(opened);
  let save: Save = { ...opened, writer: newId(), version: logic.saveVersion, trail: earlierSittings };
  let moves = 0;
  let isPersonsEvent = false;
  let pendingWrites = 0;

  const checkpoint = (): Checkpoint => ({ save, base });

  const clock = createPlayClock(opened.playedMs, passTime, () => logic.stopwatch?.(save.state));
  const machine: AnyStateMachine = prefersReducedMotion()
    ? logic.machine.provide({ delays: REDUCED_MOTION_PACE })
    : logic.machine;
  const actor = createActor(machine, {
    input: save.state,
    clock,
    inspect(seen) {
      if (seen.type === '@xstate.event') beforeEvent(seen.event.type);
    },
  });

  function passTime(ms: number): void {
    save = { ...save, playedMs: save.playedMs + ms };
    const tick: TickEvent = { type: 'TICK', ms };
    if (actor.getSnapshot().can(tick)) actor.send(tick);
  }

  function beforeEvent(type: string): void {
    // All else follows from the seed and the clock, and happens alike on any device where the match is only watched.
    const isPersons = !/^(TICK$|xstate\.)/.test(type);
    if (isPersons && logic.stopwatch) clock.beat();
    isPersonsEvent = isPersons;
  }

  function track(write: Promise<boolean>): void {
    if (pendingWrites++ === 0) addEventListener('pagehide', keepUnsaved);
    void write.then((wasInStep) => {
      if (--pendingWrites === 0) removeEventListener('pagehide', keepUnsaved);
      if (!wasInStep) stop('behind');
    });
  }

  function keepUnsaved(): void {
    keepUnsavedMove(checkpoint());
  }

  function revise(state: unknown): void {
    if (isPersonsEvent) save = { ...save, trail: [...earlierSittings, [save.writer, ++moves]] };
    if (isPersonsEvent || save.revision === 0) save = { ...save, savedAt: Date.now() };
    save = { ...save, state, revision: save.revision + 1 };
  }

  function keepMove(): void {
    // Starting a transaction would delay the move's own frame. If the page closes first, the move is kept aside.
    holdStorageUntil(nextTask());
    const { revision } = save;
    track(saveCheckpoint(checkpoint(), () => save.revision > revision));
  }

  const isOver = (): boolean => actor.getSnapshot().status === 'done';
  const canConclude = (): boolean => isPlaying && actor.getSnapshot().can(CONCLUDE);

  function close(withResult: boolean): void {
    stop('over');
    const result = withResult ? resultOf(logic, save) : null;
    track(closeMatch(checkpoint(), result, card, isOver() ? profileId : undefined));
  }

  function conclude(): void {
    if (canConclude()) actor.send(CONCLUDE);
  }

  function end(withResult: boolean): void {
    clock.beat();
    conclude();
    if (isPlaying) close(withResult);
  }

  function stop(why?: StopReason): void {
    for (const stopWatching of watchers.splice(0)) stopWatching();
    if (why) {
      isPlaying = false;
      onStop(why);
    }
    clock.setRunning(false);
    actor.stop();
  }

  function runWhileWatched(): void {
    clock.setRunning(!document.hidden && openDialogs.get() === 0);
  }

  async function checkStep(): Promise<void> {
    // Asked in turn with this tab's own writes, about the latest of them.
    const asked = checkpoint();
    const inStep = await read((tables) => isInStep(tables, asked));
    if (!inStep && isPlaying) stop('behind');
  }

  document.addEventListener('visibilitychange', runWhileWatched);
  matchInPlay.set(true);
  const watchers = [
    () => document.removeEventListener('visibilitychange', runWhileWatched),
    () => matchInPlay.set(false),
    openDialogs.watch(runWhileWatched),
    watchStores(['saves', 'results'], (fromAnotherTab) => void (fromAnotherTab && checkStep())),
  ];

  actor.subscribe({
    next(snapshot) {
      if (!isPlaying) return;
      const hasChanged = snapshot.context !== save.state || save.revision === 0;
      if (hasChanged) revise(snapshot.context);
      if (snapshot.status === 'done') close(true);
      else if (hasChanged) keepMove();
    },
    // The view throws it again, to where it can be shown.
    error: () => stop(),
  });
  // XState copies its input into the first context; that copy is no move.
  save = { ...save, state: actor.getSnapshot().context };
  runWhileWatched();
  actor.start();

  return {
    id: save.writer,
    actor,
    isDecided: () => isOver() || canConclude(),
    conclude,
    abandon: () => end(true),
    replace: () => end(save.revision > 1),
    leave() {
      // The clock's last beat may end the match as it is left. That ending has not been seen, and is kept.
      if (isOver()) void forgetEnding(profileId, card.id, save.writer);
      stop();
    },
  };
}

/** Puts a kept ending back on screen. Its match is recorded already, so nothing is run or saved. */
export function showEnding({ card, logic, profileId }: Sitting, { state, writer }: Save): RunningMatch {
  const nothing = (): void => {};
  return {
    id: writer,
    actor: createActor(logic.machine as AnyStateMachine, { input: state }).start(),
    isDecided: () => true,
    conclude: nothing,
    abandon: nothing,
    replace: nothing,
    leave: () => void forgetEnding(profileId, card.id, writer),
  };
}
