import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import type { memoryMachine } from '../../../machines/memory/machine.ts';
import {
  beatsBest,
  isCleared,
  levelToOffer,
  starsOf,
  type MemoryOptions,
} from '../../../machines/memory/rules.ts';
import { fixedLevelFor } from '../../match/fixed-level.ts';
import type { BoardProps } from '../../match/game.ts';
import { named } from '../../match/seating.ts';
import { Table } from '../../match/Table.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { useSounds } from '../../match/useSounds.ts';
import { card } from './card.ts';
import type { Line } from '../../ui/voice/script.ts';
import { Cards } from './Cards.tsx';
import { CHOICES_BY_AGE, choicesSchema, planFor, suitsTheYoungest, type Deal } from './choices.ts';
import { Controls } from './Controls.tsx';
import { FirstTurns } from './FirstTurns.tsx';
import { foreignName, promptFor, verdictOf } from './prompt.ts';
import { Scores } from './Scores.tsx';
import { soundOf } from './sounds.ts';
import { Teddy } from './Teddy.tsx';
import { listingOf } from './themes.ts';
import { WinDialog } from './WinDialog.tsx';

export function Board({
  actor,
  player,
  before,
  challenge,
  isFirstTime,
  restart,
  showHelp,
}: BoardProps<MemoryOptions, typeof memoryMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  const [, choose] = useChoices(player, 'memory', choicesSchema, CHOICES_BY_AGE);
  const [isDismissed, setDismissed] = useState(false);
  // A level or theme that was chosen as the last pair landed waits for the stars to be seen.
  const [wanted, setWanted] = useState<Partial<Deal>>({});
  const flip = useCallback(
    (index: number) => actor.getSnapshot().status === 'active' && actor.send({ type: 'FLIP', index }),
    [actor],
  );
  useSounds(actor, soundOf);

  const state = { ...snapshot.context, seats: named(snapshot.context.seats) };
  const { options, seats } = state;
  const isOver = snapshot.matches('won');
  const bestBefore = before.variants[options.level]?.best ?? 0;
  const isNewBest = !challenge && beatsBest(state, bestBefore);
  const isLevelFixed = fixedLevelFor(card, seats) !== undefined;
  const theme = listingOf(options);
  const deal: Deal = { level: options.level, theme: theme.id, ...wanted };
  const redeal = (change?: Partial<Deal>): void =>
    restart(planFor({ ...deal, ...change }, choose, options.deck));
  const changeDeal = (change: Partial<Deal>): void => {
    // Such a choice by a small child is most likely a stray tap, so it lasts for this sitting alone.
    if (player.age !== 'under-5' || suitsTheYoungest(change)) choose(change);
    setWanted({ ...wanted, ...change });
    redeal(change);
  };

  // A line stays until the next card is turned: the cards settle, or turn back, too soon for it to be read or heard.
  const line = useRef<{ shown: string; spoken?: Line[] }>({ shown: '' });
  if (!line.current.shown || !snapshot.matches({ choosing: 'firstCard' })) {
    const hasJustMatched =
      isCleared(state) || snapshot.matches('matched') || snapshot.matches({ choosing: 'anotherGo' });
    line.current = { shown: promptFor(state, hasJustMatched), spoken: foreignName(state, hasJustMatched) };
  }

  return (
    <>
      {/* memory.css tightens the parts that follow it. */}
      {options.level === 'insane' && <i class="memory-crowded" hidden />}
      <Table
        score={
          <Scores
            state={state}
            isOver={isOver}
            best={isOver && isNewBest ? starsOf(state) : bestBefore}
            isBehindDialog={isOver && !isDismissed}
          />
        }
        beside={<Teddy state={state} />}
        prompt={
          <>
            {line.current.shown}
            {/* It is heard with the last pair, and seen once the dialog that says it has gone. */}
            {isCleared(state) && (
              <span class={isDismissed ? undefined : 'unseen'}> {verdictOf(state, isNewBest)}</span>
            )}
          </>
        }
        spoken={line.current.spoken}
        hand={isFirstTime && <FirstTurns state={state} />}
        actions={
          <Controls
            deal={deal}
            theme={theme}
            isLevelFixed={isLevelFixed}
            keepsDeal={Boolean(challenge) && !isOver}
            offersPlayAgain={isDismissed}
            onChange={changeDeal}
            onRestart={redeal}
            onHelp={showHelp}
          />
        }
      >
        <Cards state={state} onFlip={flip} />
      </Table>
      {isOver && !isDismissed && (
        <WinDialog
          state={state}
          isNewBest={isNewBest}
          nextLevel={isLevelFixed || challenge ? undefined : levelToOffer(state, bestBefore)}
          onMoveUp={(level) => changeDeal({ level })}
          onPlayAgain={redeal}
          onClose={() => setDismissed(true)}
        />
      )}
    </>
  );
}
