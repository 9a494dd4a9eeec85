import { createContext, type ComponentType, type VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Profile, Save } from '../storage/schema.ts';
import { play, type Sound } from '../ui/sound.ts';
import { applauseSound, gentleEndSound } from '../ui/sounds.ts';

export interface EndingProps {
  player: Profile;
  /** The match's save, with the state that it ended in. */
  save: Save;
  /** Whether the ending has its confetti already. */
  celebrate: boolean;
}

/** The shell draws an ending's extras. They are one download, so all that can be tapped arrives at once. */
export type EndingPart = ComponentType<EndingProps & { part: 'comparison' | 'prize' | 'buttons' }>;

/** What every ending of a game has, whoever draws it. */
export const Endings = createContext<{
  winTune: Sound;
  Part: EndingPart;
  player: Profile;
  ended: () => Save;
}>(null as never);

/** An ending's sound, how a challenge went, the toy that the match has earned, and the ways on. */
export function EndingExtras({ celebrate }: { celebrate: boolean }): VNode {
  const { winTune, Part, player, ended } = useContext(Endings);
  useEffect(() => play(celebrate ? [...winTune, ...applauseSound] : gentleEndSound), []);
  const props = { player, save: ended(), celebrate };
  return (
    <div class="ending-extras">
      <Part part="comparison" {...props} />
      {/* Always there, so that nothing moves as a toy arrives, and a screen reader hears it. */}
      <div class="prize" aria-live="polite">
        <Part part="prize" {...props} />
      </div>
      <Part part="buttons" {...props} />
    </div>
  );
}
