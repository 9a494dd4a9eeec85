import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { dieIcon } from '../ui/icons.ts';
import { play, type Sound } from '../ui/sound.ts';
import { applauseSound, gentleEndSound } from '../ui/sounds.ts';
import { t } from './text.ts';

/** What every ending of a game has, whoever draws it. */
export const Endings = createContext<{ winTune: Sound; hasDice: boolean; prize?: ComponentChildren }>({
  winTune: [],
  hasDice: false,
});

/** An ending's sound, the toy that the match has earned, and the way to the dice charts. */
export function EndingExtras({ celebrate }: { celebrate: boolean }): VNode {
  const { winTune, hasDice, prize } = useContext(Endings);
  useEffect(() => play(celebrate ? [...winTune, ...applauseSound] : gentleEndSound), []);
  return (
    <div class="ending-extras">
      {/* Always there, so that nothing moves as a toy arrives, and a screen reader hears it. */}
      <div class="prize" aria-live="polite">
        {prize}
      </div>
      {hasDice && (
        <Button kind="side" icon={dieIcon} href="#/dice">
          {t('dice')}
        </Button>
      )}
    </div>
  );
}
