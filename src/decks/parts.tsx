import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { backIcon, binIcon } from '../ui/icons.ts';
import { text } from './text.ts';
import { show } from './view.ts';

/** The first card of the preview or the editor. It takes the focus, since what had it is gone. */
export function Opening({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, [title]);
  return (
    <section class="card">
      <div class="decks-opening">
        <Button kind="round" icon={backIcon} label={text.allDecks} onClick={() => show()} />
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
      </div>
      {children}
    </section>
  );
}

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): VNode {
  return (
    <label class="field">
      {text.deckName}
      <input
        type="text"
        dir="auto"
        maxLength={200}
        autocomplete="off"
        value={name}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** Keeps the next step in reach at the foot of the screen. */
export function Dock({
  problem,
  children,
}: {
  problem?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    // The second half of a double tap must not add the next file unseen.
    <div class="decks-dock" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
      {problem}
      <div class="decks-steps">{children}</div>
    </div>
  );
}

interface ConfirmProps {
  title: string;
  effect: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
}

export function ConfirmLoss({ title, effect, yes, no, onYes, onNo }: ConfirmProps): VNode {
  return (
    <Dialog title={title} onClose={onNo}>
      <p>{effect}</p>
      <div class="decks-buttons">
        <Button onClick={onNo}>{no}</Button>
        <Button kind="danger" icon={binIcon} onClick={onYes}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
