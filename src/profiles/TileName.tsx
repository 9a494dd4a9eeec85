import type { VNode } from 'preact';
import './roster.css';

const LONG_WORD = /[^\s-]{8}/u;

/** A name on a small tile. “Christopher” is set smaller, since a child would not know it broken in two. */
export function TileName({ name }: { name: string }): VNode {
  return <bdi class={LONG_WORD.test(name) ? 'long-word' : undefined}>{name}</bdi>;
}
