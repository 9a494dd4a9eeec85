import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../i18n/isolate.ts';
import { t as matchText } from '../../match/text.ts';
import { Button } from '../../ui/Button.tsx';
import { helpIcon } from '../../ui/game-icons.ts';
import { againIcon, lockIcon } from '../../ui/icons.ts';
import { MuteButton } from '../../ui/MuteButton.tsx';
import { levelName } from './card.ts';
import type { Deal } from './choices.ts';
import { DealDialog } from './DealDialog.tsx';
import { ThemePicture } from './Face.tsx';
import { LEVEL_ACCENTS, LevelPicture } from './LevelPicture.tsx';
import { t } from './text.ts';
import type { ThemeListing } from './themes.ts';

interface ControlsProps {
  deal: Deal;
  /** Of the cards on the table. */
  theme: ThemeListing;
  isLevelFixed: boolean;
  /** A challenge cannot be dealt again, so it is left only by New game, which asks first. */
  keepsDeal: boolean;
  /** The match is over and its dialog has gone, so Restart stands out as Play again. */
  offersPlayAgain: boolean;
  onChange: (change: Partial<Deal>) => void;
  onRestart: () => void;
  onHelp: () => void;
}

export function Controls({
  deal,
  theme,
  isLevelFixed,
  keepsDeal,
  offersPlayAgain,
  onChange,
  onRestart,
  onHelp,
}: ControlsProps): VNode {
  const [picking, setPicking] = useState<keyof Deal | null>(null);
  const { level } = deal;
  return (
    <>
      <div class="memory-controls" role="group" aria-label={t('controls')}>
        <span data-accent={LEVEL_ACCENTS[level]}>
          <Button
            kind="round"
            icon={isLevelFixed ? lockIcon : undefined}
            label={t(isLevelFixed ? 'fixedLevelIs' : 'levelIs', { level: levelName(level) })}
            disabled={isLevelFixed || keepsDeal}
            onClick={() => setPicking('level')}
          >
            <LevelPicture level={level} />
          </Button>
        </span>
        <Button
          kind="round"
          label={t('themeIs', { theme: isolated(theme.name) })}
          disabled={keepsDeal}
          onClick={() => setPicking('theme')}
        >
          <ThemePicture theme={theme} />
        </Button>
        <Button
          kind={offersPlayAgain ? 'primary' : 'round'}
          icon={againIcon}
          label={offersPlayAgain ? matchText('playAgain') : t('restart')}
          disabled={keepsDeal}
          onClick={onRestart}
        />
        <MuteButton />
        <Button kind="round" icon={helpIcon} label={matchText('help')} onClick={onHelp} />
      </div>
      {picking && (
        <DealDialog
          part={picking}
          deal={deal}
          onDone={(chosen) => {
            setPicking(null);
            if (chosen[picking] !== deal[picking]) onChange({ [picking]: chosen[picking] });
          }}
        />
      )}
    </>
  );
}
