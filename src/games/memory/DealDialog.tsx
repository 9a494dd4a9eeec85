import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { playIcon } from '../../ui/icons.ts';
import type { Deal } from './choices.ts';
import { LevelChips, ThemeChips } from './Pickers.tsx';
import { t } from './text.ts';
import { isBuiltInTheme } from './themes.ts';
import { useThemes } from './useThemes.ts';

interface DealDialogProps {
  part: keyof Deal;
  deal: Deal;
  onDone: (chosen: Deal) => void;
}

/** The cards are dealt as it closes, so that looking through the choices costs no game. */
export function DealDialog({ part, deal, onDone }: DealDialogProps): VNode | null {
  const [chosen, setChosen] = useState(deal);
  const { themes = [] } = useThemes(part === 'theme' || !isBuiltInTheme(deal.theme));
  if (part === 'theme' && themes.length === 0) return null;

  const chosenTheme = themes.find(({ id }) => id === chosen.theme);
  const finish = (): void => onDone(chosen);
  return (
    <Dialog title={t(part === 'level' ? 'level' : 'theme')} class="memory-picker" onClose={finish}>
      {part === 'level' ? (
        <LevelChips hide="legend" value={chosen.level} onChange={(level) => setChosen({ ...deal, level })} />
      ) : (
        <ThemeChips
          themes={themes}
          hide="legend"
          value={chosen.theme}
          onChange={(theme) => setChosen({ ...deal, theme })}
        />
      )}
      <p class="memory-shortfall" aria-live="polite">
        {chosenTheme?.shortfall?.(chosen.level)}
      </p>
      <Button kind="primary" icon={playIcon} onClick={finish}>
        {t('play')}
      </Button>
    </Dialog>
  );
}
