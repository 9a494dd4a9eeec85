import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { addProfile } from '../storage/profiles.ts';
import { playIcon } from '../ui/icons.ts';
import { ProfileForm } from './ProfileForm.tsx';
import { t } from './text.ts';

interface WelcomeProps {
  isNeeded: boolean;
  /** Shown under the heading, since the dialog covers the page's own notices. */
  notice: ComponentChildren;
  languages: ComponentChildren;
  children: ComponentChildren;
}

/**
 * The first visit's dialog, which only a new or restored player closes. It is part of the prerendered page, and
 * head-start.js may have opened it already.
 */
export function Welcome({ isNeeded, notice, languages, children }: WelcomeProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => {
    if (isNeeded && dialog.current?.open === false) dialog.current.showModal();
  };
  useLayoutEffect(open, [isNeeded]);
  return (
    <dialog
      ref={dialog}
      id="welcome"
      class="profile-dialog"
      aria-labelledby="welcome-title"
      closedby="none"
      onCancel={(event) => event.preventDefault()}
      onClose={open}
    >
      <h2 id="welcome-title">{t('welcome')}</h2>
      {notice}
      <ProfileForm submit={{ label: t('letsPlay'), icon: playIcon }} onSubmit={addProfile} />
      {languages}
      {children}
    </dialog>
  );
}
