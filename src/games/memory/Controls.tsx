import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t as matchText } from '../../match/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { againIcon, helpIcon, lockIcon, playIcon } from '../../ui/icons.ts';
import { MuteButton } from '../../ui/MuteButton.tsx';
import { levelName } from './card.ts';
import type { Deal } from './choices.ts';
import { ThemePicture } from './Face.tsx';
import { LEVEL_ACCENTS, LevelPicture } from './LevelPicture.tsx';
import { LevelChips, ThemeChips } from './Pickers.tsx';
import { t } from './text.ts';

interface ControlsProps {
  deal: Deal;
  isLevelFixed: boolean;
  /** The match is over and its dialog has gone, so Restart stands out as Play again. */
  offersPlayAgain: boolean;
  onChange: (change: Partial<Deal>) => void;
  onRestart: () => void;
  onHelp: () => void;
}

export function Controls({
  deal,
  isLevelFixed,
  offersPlayAgain,
  onChange,
  onRestart,
  onHelp,
}: ControlsProps): VNode {
  const [picking, setPicking] = useState<keyof Deal | null>(null);
  const { level, theme } = deal;
  return (
    <>
      <div class="memory-controls" role="group" aria-label={t('controls')}>
        <span data-accent={LEVEL_ACCENTS[level]}>
          <Button
            kind="round"
            icon={isLevelFixed ? lockIcon : undefined}
            label={t(isLevelFixed ? 'fixedLevelIs' : 'levelIs', { level: levelName(level) })}
            disabled={isLevelFixed}
            onClick={() => setPicking('level')}
          >
            <LevelPicture level={level} />
          </Button>
        </span>
        <Button
          kind="round"
          label={t('themeIs', { theme: t(`theme.${theme}`) })}
          onClick={() => setPicking('theme')}
        >
          <ThemePicture theme={theme} />
        </Button>
        <Button
          kind={offersPlayAgain ? 'primary' : 'round'}
          icon={againIcon}
          label={offersPlayAgain ? matchText('playAgain') : t('restart')}
          onClick={onRestart}
        />
        <MuteButton />
        <Button kind="round" icon={helpIcon} label={matchText('help')} onClick={onHelp} />
      </div>
      {picking && (
        <Picker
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

/** The cards are dealt as it closes, so that looking through the choices costs no game. */
function Picker({
  part,
  deal,
  onDone,
}: {
  part: keyof Deal;
  deal: Deal;
  onDone: (chosen: Deal) => void;
}): VNode {
  const [chosen, setChosen] = useState(deal);
  const finish = (): void => onDone(chosen);
  return (
    <Dialog title={t(part === 'level' ? 'level' : 'theme')} class="memory-picker" onClose={finish}>
      {part === 'level' ? (
        <LevelChips hide="legend" value={chosen.level} onChange={(level) => setChosen({ ...deal, level })} />
      ) : (
        <ThemeChips hide="legend" value={chosen.theme} onChange={(theme) => setChosen({ ...deal, theme })} />
      )}
      <Button kind="primary" icon={playIcon} onClick={finish}>
        {t('play')}
      </Button>
    </Dialog>
  );
}
