import type { ComponentChildren, VNode } from 'preact';
import { Button } from './Button.tsx';
import { homeIcon } from './icons.ts';
import { MuteButton } from './MuteButton.tsx';
import { t } from './text.ts';

interface BarProps {
  title: string;
  withMute?: boolean;
  children?: ComponentChildren;
}

/** The top of every screen but home: the way home, the title, the screen's own buttons, and mute. */
export function Bar({ title, withMute = true, children }: BarProps): VNode {
  return (
    <header class="bar">
      <Button kind="round" icon={homeIcon} label={t('home')} href="#/" />
      <h1>{title}</h1>
      {children}
      {withMute && <MuteButton />}
    </header>
  );
}
