import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface FoldProps {
  title: string;
  /** So that a choice that has been made is not hidden. */
  startsOpen: boolean;
  children: ComponentChildren;
}

/** Rare choices, out of the way. */
export function Fold({ title, startsOpen, children }: FoldProps): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details class="decks-fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
