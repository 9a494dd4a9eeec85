import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../storage/schema.ts';
import { Page } from '../ui/Page.tsx';
import { holdsPass, takePass } from './gate-pass.ts';
import { Gate } from './Gate.tsx';

/** Back to where the gate was reached from, but never out of the app. Older browsers cannot tell, and go home. */
function goBack(): void {
  if ('navigation' in window && navigation.canGoBack) history.back();
  else location.replace('#/');
}

interface BehindGateProps {
  title: string;
  player: Profile;
  keepsOut: 'under-fives' | 'every-child';
  /** Does not ask a grown-up who has just passed on another screen. With an under-five playing, no screen does. */
  skipIfPassed?: boolean;
  /** The whole screen. */
  children: ComponentChildren;
}

/** A screen that asks the gate's sum first. */
export function BehindGate({ title, player, keepsOut, skipIfPassed, children }: BehindGateProps): VNode {
  // Decided on the way in, so that a change of age does not shut out whoever made it.
  const [gate, setGate] = useState<'asking' | 'passed' | 'closed'>(() => {
    if (player.age === 'under-5' || skipIfPassed) return holdsPass() ? 'passed' : 'asking';
    return keepsOut === 'under-fives' ? 'passed' : 'asking';
  });
  if (gate === 'passed') return <>{children}</>;

  const pass = (): void => {
    takePass();
    setGate('passed');
  };
  const close = (): void => {
    setGate('closed');
    goBack();
  };
  return <Page title={title}>{gate === 'asking' && <Gate onPass={pass} onClose={close} />}</Page>;
}
