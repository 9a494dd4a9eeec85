import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './Icon.tsx';
import { ignoreHeldEnter } from './input/keys.ts';

interface ButtonProps {
  /** `primary` is the screen's one next step; `side` stands beside it; `round` shows its icon alone. */
  kind?: 'primary' | 'side' | 'round' | 'plain' | 'danger';
  icon?: string;
  /** The accessible name of a `round` button. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  type?: 'button' | 'submit';
  disabled?: boolean;
  pressed?: boolean;
  /** It is meant to be tapped again and again, so a double tap counts twice. */
  repeats?: boolean;
  class?: string;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): VNode {
  const { kind = 'plain', icon, label, href, type = 'button', disabled, pressed, onClick, children } = props;
  const common = { class: `button ${kind} ${props.class ?? ''}`, 'aria-label': label, title: label };
  const content = (
    <>
      {icon && <Icon path={icon} />}
      {children}
    </>
  );
  if (href) {
    return (
      <a {...common} href={href}>
        {content}
      </a>
    );
  }
  // `aria-disabled` keeps the keyboard's focus on a button while it waits for its turn.
  return (
    <button
      {...common}
      type={type}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      data-repeats={props.repeats || undefined}
      onKeyDown={kind === 'primary' ? ignoreHeldEnter : undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {content}
    </button>
  );
}
