import { useMemo } from 'preact/hooks';
import { observable } from '../lib/observable.ts';
import { useObservable } from '../lib/useObservable.ts';
import { readLocal } from '../storage/local.ts';
import { areMany, profiles } from '../storage/profiles.ts';
import { holdsPass } from './gate-pass.ts';

// Home's first download holds this file.

/** A grown-up's choice, in localStorage. It is not among the settings, which a backup carries to other devices. */
export const SHARED_KEY = 'shared-tablet';

export const IDLE_MINUTES = 15;

export function isSharedTablet(): boolean {
  const everyone = profiles.get() ?? [];
  return everyone.length > 1 && (readLocal(SHARED_KEY) ?? areMany(everyone)) === true;
}

/** Someone has said who they are since the page loaded, and has not handed it on or left it. */
export const isPlayerKnown = observable(false);

/** The picker asks for itself, and the other two ask the gate's sum of everyone. */
const NEED_NO_PLAYER = ['players', 'grown-ups', 'class'];

/**
 * Whether to ask who is playing in place of this route's screen. It is decided on the way in, so that a class which
 * arrives does not sweep away the screen that brought it.
 */
export function useAsksWho(route: string): boolean {
  const isKnown = useObservable(isPlayerKnown);
  const hasPlayers = Boolean(useObservable(profiles)?.length);
  return useMemo(
    () => !isKnown && isSharedTablet() && !NEED_NO_PLAYER.includes(route) && !holdsPass(),
    [route, isKnown, hasPlayers],
  );
}
