import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { observable } from '../lib/observable.ts';
import { Button } from './Button.tsx';
import { closeIcon } from './icons.ts';
import { t } from './text.ts';

/** A match stands still while any dialog is open. */
export const openDialogs = observable(0);

interface DialogProps {
  title: string;
  /** Without it the dialog cannot be dismissed, and must offer its own way on. */
  onClose?: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, class: className, children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    openDialogs.set(openDialogs.get() + 1);
    return () => {
      // Closing, unlike removing, hands the focus back to whatever opened it.
      dialog?.close();
      openDialogs.set(openDialogs.get() - 1);
    };
  }, []);

  return (
    <dialog
      ref={ref}
      class={className}
      aria-label={title}
      onClose={({ currentTarget: dialog }) => {
        if (!dialog.isConnected) return;
        if (onClose) onClose();
        else dialog.showModal();
      }}
    >
      <div class="dialog-top">
        <h2>{title}</h2>
        {onClose && <Button kind="round" icon={closeIcon} label={t('close')} onClick={onClose} />}
      </div>
      {children}
    </dialog>
  );
}
