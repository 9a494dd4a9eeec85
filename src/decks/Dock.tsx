import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

interface DockProps {
  notice?: ComponentChildren;
  children: ComponentChildren;
}

/** Keeps the next step in reach at the foot of the screen. */
export function Dock({ notice, children }: DockProps): VNode {
  // The page must scroll a focused field clear of the dock.
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('decks-docked');
    return () => classList.remove('decks-docked');
  }, []);
  return (
    <div class="decks-dock">
      {notice}
      <div class="decks-steps">{children}</div>
    </div>
  );
}
