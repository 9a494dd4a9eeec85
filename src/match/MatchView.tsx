import { useSelector } from '@xstate/react';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnyMachineSnapshot } from 'xstate';
import type { GameId } from '../../machines/shared/game.ts';
import { useTaps } from '../ui/input/taps.ts';
import type { RunningMatch } from './runner.ts';

function topState({ value }: AnyMachineSnapshot): string | undefined {
  return typeof value === 'string' ? value : Object.keys(Object(value))[0];
}

interface MatchViewProps {
  game: GameId;
  match: RunningMatch;
  class: string;
  children: ComponentChildren;
}

/** A running match's root: it names the game and its state, takes the taps, and minds the focus. */
export function MatchView({ game, match, class: className, children }: MatchViewProps): VNode {
  const state = useSelector(match.actor, topState);
  const root = useRef<HTMLDivElement>(null);
  useTaps(root);

  // When the control that had the focus has gone, a keyboard's next stop is the next step.
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined => root.current?.querySelector(selector);
    // The board may be drawn after this, in the same batch.
    queueMicrotask(() => {
      if (document.activeElement !== document.body) return;
      (find('[data-next-step]') ?? find('.actions .primary'))?.focus({ preventScroll: true });
    });
  }, [state, match]);

  return (
    <div ref={root} class={`match ${className}`} data-game={game} data-state={state}>
      {children}
    </div>
  );
}
