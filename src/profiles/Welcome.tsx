import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { addProfile } from '../storage/profiles.ts';
import { playIcon } from '../ui/icons.ts';
import { ProfileForm } from './ProfileForm.tsx';
import { text } from './text.ts';

/**
 * The first visit's dialog, which only a new or restored player closes. It is part of the prerendered page, and
 * head-start.js may have opened it already.
 */
export function Welcome({ isNeeded, children }: { isNeeded: boolean; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => {
    if (isNeeded && dialog.current?.open === false) dialog.current.showModal();
  };
  useLayoutEffect(open, [isNeeded]);
  return (
    <dialog
      ref={dialog}
      id="welcome"
      aria-labelledby="welcome-title"
      closedby="none"
      onCancel={(event) => event.preventDefault()}
      onClose={open}
    >
      <h2 id="welcome-title">{text.welcome}</h2>
      <ProfileForm submit={{ label: text.letsPlay, icon: playIcon }} onSubmit={addProfile} />
      {children}
    </dialog>
  );
}
