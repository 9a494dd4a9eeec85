import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { memoryMachine } from '../../../machines/memory/machine.ts';
import { beatsBest, starsOf, type MemoryOptions } from '../../../machines/memory/rules.ts';
import { fixedLevelFor } from '../../match/fixed-level.ts';
import type { BoardProps } from '../../match/game.ts';
import { named } from '../../match/seating.ts';
import { Table } from '../../match/Table.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { useSounds } from '../../match/useSounds.ts';
import { card } from './card.ts';
import { Cards } from './Cards.tsx';
import { choicesSchema, optionsFor, type Deal } from './choices.ts';
import { Controls } from './Controls.tsx';
import { promptFor, verdictOf } from './prompt.ts';
import { Scores } from './Scores.tsx';
import { soundOf } from './sounds.ts';
import { WinDialog } from './WinDialog.tsx';

export function Board({
  actor,
  player,
  before,
  restart,
  showHelp,
}: BoardProps<MemoryOptions, typeof memoryMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  const [, choose] = useChoices(player, 'memory', choicesSchema);
  const [isDismissed, setDismissed] = useState(false);
  // A level or theme that was chosen as the last pair landed waits for the stars to be seen.
  const [wanted, setWanted] = useState<Partial<Deal>>({});
  useSounds(actor, soundOf);

  const state = { ...snapshot.context, seats: named(snapshot.context.seats) };
  const { options, seats } = state;
  const isOver = snapshot.matches('won');
  // The line about a pair stays until the next tap: `matched` passes too quickly to be read or spoken.
  const hasJustMatched = snapshot.matches('matched') || snapshot.matches({ choosing: 'anotherGo' });
  const bestBefore = before.variants[options.level]?.best ?? 0;
  const isNewBest = isOver && beatsBest(state, bestBefore);
  const redeal = (change?: Partial<Deal>): void => restart(optionsFor({ ...options, ...wanted, ...change }));

  return (
    <>
      {/* memory.css tightens the parts that follow it. */}
      {options.level === 'insane' && <i class="memory-crowded" hidden />}
      <Table
        score={
          <Scores
            state={state}
            isOver={isOver}
            best={isNewBest ? starsOf(state) : bestBefore}
            isBehindDialog={isOver && !isDismissed}
          />
        }
        prompt={isOver ? verdictOf(state, isNewBest) : promptFor(state, hasJustMatched)}
        actions={
          <Controls
            deal={{ ...options, ...wanted }}
            isLevelFixed={fixedLevelFor(card, seats) !== undefined}
            offersPlayAgain={isDismissed}
            onChange={(change) => {
              choose(change);
              setWanted({ ...wanted, ...change });
              redeal(change);
            }}
            onRestart={redeal}
            onHelp={showHelp}
          />
        }
      >
        <Cards
          state={state}
          onFlip={(index) => snapshot.status === 'active' && actor.send({ type: 'FLIP', index })}
        />
      </Table>
      {isOver && !isDismissed && (
        <WinDialog
          state={state}
          isNewBest={isNewBest}
          onPlayAgain={redeal}
          onClose={() => setDismissed(true)}
        />
      )}
    </>
  );
}
