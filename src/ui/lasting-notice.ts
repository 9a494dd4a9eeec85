import type { VNode } from 'preact';
import { observable } from '../lib/observable.ts';

/** Shown above the screen until it takes itself away, so it outlives the view that put it there. */
export const lastingNotice = observable<VNode | null>(null);
