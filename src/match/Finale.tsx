import type { ComponentChildren, VNode } from 'preact';
import { Confetti } from '../ui/Confetti.tsx';
import { useEndingCover } from '../ui/input/double-taps.ts';
import { Picture } from '../ui/Picture.tsx';
import { EndingExtras, useHasRival, Verdict } from './EndingExtras.tsx';
import pictures from './match.pictures.json';

interface FinaleProps {
  title: string;
  /** A person won: a trophy, confetti and the game's tune. Otherwise say what went well. */
  celebrate: boolean;
  /** In place of the trophy. */
  picture?: VNode;
  /** For the game's own styles. */
  class?: string;
  /** What may run long, and so comes after the new toy. */
  details?: ComponentChildren;
  /** How the match went. A challenge's two scores take its place. */
  children?: ComponentChildren;
}

/** The end of a match, laid over the board or given to the `Table` as its `ending`. Make its title the prompt, to have it announced. */
export function Finale(props: FinaleProps): VNode {
  const { title, celebrate, picture, class: className = '', details, children } = props;
  const hasRival = useHasRival();
  useEndingCover();
  return (
    <>
      <section class={`finale ${className}`}>
        {picture ?? <Picture src={celebrate ? pictures.trophy : pictures.finished} />}
        <h2>
          <Verdict>{title}</Verdict>
        </h2>
        {!hasRival && children}
        <EndingExtras celebrate={celebrate} />
        {details}
      </section>
      {celebrate && <Confetti />}
    </>
  );
}
