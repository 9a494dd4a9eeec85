import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Confetti } from '../ui/Confetti.tsx';
import { useEndingCover } from '../ui/input/double-taps.ts';
import { Picture } from '../ui/Picture.tsx';
import { play } from '../ui/sound.ts';
import { applauseSound, gentleEndSound } from '../ui/sounds.ts';
import pictures from './match.pictures.json';

interface FinaleProps {
  title: string;
  /** A person won: a trophy, confetti and applause. Otherwise say what went well. */
  celebrate: boolean;
  /** In place of the trophy. */
  picture?: VNode;
  /** For the game's own styles. */
  class?: string;
  children?: ComponentChildren;
}

/** The end of a match, laid over the board or given to the `Table` as its `ending`. Make its title the prompt, to have it announced. */
export function Finale({ title, celebrate, picture, class: className = '', children }: FinaleProps): VNode {
  useEndingCover();
  useEffect(() => play(celebrate ? applauseSound : gentleEndSound), []);
  return (
    <>
      <section class={`finale ${className}`}>
        {picture ?? <Picture src={celebrate ? pictures.trophy : pictures.clap} />}
        <h2>{title}</h2>
        {children}
      </section>
      {celebrate && <Confetti />}
    </>
  );
}
