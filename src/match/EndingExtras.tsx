import { createContext, type ComponentChildren, type ComponentType, type VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Profile, Save } from '../storage/schema.ts';
import { play, type Sound } from '../ui/sound.ts';
import { applauseSound, gentleEndSound } from '../ui/sounds.ts';

export interface EndingProps {
  player: Profile;
  /** The match's save, with the state that it ended in. */
  save: Save;
}

/** The shell draws these parts of an ending. They are one download, so all that can be tapped arrives at once. */
export type EndingPart = ComponentType<
  EndingProps & {
    part: 'verdict' | 'comparison' | 'prize' | 'buttons';
    /** The ending has its confetti already. */
    celebrate?: boolean;
    children?: ComponentChildren;
  }
>;

interface EndingContext {
  winTune: Sound;
  Part: EndingPart;
  ending: () => EndingProps;
}

/** What every ending of a game has, whoever draws it. */
export const Endings = createContext<EndingContext>(null as never);

/** Whether the match is a challenge that came with a score to beat. */
export const useHasRival = (): boolean => Boolean(useContext(Endings).ending().save.challenge?.rival);

/** Who won the challenge, or the game's own words where there was no score to beat. */
export function Verdict({ children }: { children: string }): ComponentChildren {
  const { Part, ending } = useContext(Endings);
  if (!useHasRival()) return children;
  return (
    <span aria-live="polite">
      <Part part="verdict" {...ending()}>
        {children}
      </Part>
    </span>
  );
}

/** An ending's sound, a challenge's two scores, the toy that the match has earned, and the ways on. */
export function EndingExtras({ celebrate }: { celebrate: boolean }): VNode {
  const { winTune, Part, ending } = useContext(Endings);
  useEffect(() => play(celebrate ? [...winTune, ...applauseSound] : gentleEndSound), []);
  return (
    <div class="ending-extras">
      <Part part="comparison" celebrate={celebrate} {...ending()} />
      {/* Always there, so that nothing moves as a toy arrives, and a screen reader hears it. */}
      <div class="prize" aria-live="polite">
        <Part part="prize" {...ending()} />
      </div>
      <div class="ending-ways">
        <Part part="buttons" {...ending()} />
      </div>
    </div>
  );
}
