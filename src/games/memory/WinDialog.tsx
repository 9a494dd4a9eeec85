import type { VNode } from 'preact';
import type { Level } from '../../../machines/memory/levels.ts';
import { pairsOf, starsOf, type MemoryState } from '../../../machines/memory/rules.ts';
import { at, sum } from '../../../machines/shared/list.ts';
import { EndingExtras, Verdict } from '../../match/EndingExtras.tsx';
import matchPictures from '../../match/match.pictures.json';
import { NextStep, playAgainStep } from '../../match/NextStep.tsx';
import { SeatCard } from '../../match/SeatCard.tsx';
import { Button } from '../../ui/Button.tsx';
import { Confetti } from '../../ui/Confetti.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { homeIcon } from '../../ui/icons.ts';
import { useEndingCover } from '../../ui/input/double-taps.ts';
import { Picture } from '../../ui/Picture.tsx';
import { t as uiText } from '../../ui/text.ts';
import { LEVEL_ACCENTS, LevelPicture } from './LevelPicture.tsx';
import { verdictOf } from './prompt.ts';
import { Stars } from './Stars.tsx';
import { t } from './text.ts';

/** Nothing dismisses it for this long, since the hands that won are often still tapping. */
const SEEN_AFTER_MS = 1500;

interface WinDialogProps {
  state: MemoryState;
  isNewBest: boolean;
  /** A larger board that the player is ready for. */
  nextLevel: Level | undefined;
  onMoveUp: (level: Level) => void;
  onPlayAgain: () => void;
  onClose: () => void;
}

export function WinDialog(props: WinDialogProps): VNode {
  const { state, isNewBest, nextLevel, onMoveUp, onPlayAgain, onClose } = props;
  const isSeen = useEndingCover(SEEN_AFTER_MS);

  const { seats, found, turns } = state;
  return (
    <Dialog title={verdictOf(state, isNewBest)} class="memory-win" onClose={isSeen ? onClose : undefined}>
      <div class="memory-prizes">
        <Picture src={matchPictures.clap} />
        {isNewBest && (
          <span role="img" aria-label={t('win.trophy')}>
            <Picture src={matchPictures.trophy} />
          </span>
        )}
      </div>
      <Stars count={starsOf(state)} />
      {seats.length === 1 ? (
        <p>
          <Verdict>{t('win.solo', { pairs: found.length, turns: sum(turns) })}</Verdict>
        </p>
      ) : (
        <div class="row">
          {seats.map((seat, index) => (
            <SeatCard
              seat={seat}
              score={<span class="memory-pairs">{t('pairs', { count: at(pairsOf(state), index) })}</span>}
            />
          ))}
        </div>
      )}
      <EndingExtras celebrate />
      <div class="memory-next">
        <NextStep {...playAgainStep(onPlayAgain)} />
        {nextLevel && (
          <span data-accent={LEVEL_ACCENTS[nextLevel]}>
            <Button disabled={!isSeen} onClick={() => onMoveUp(nextLevel)}>
              <LevelPicture level={nextLevel} />
              {t('win.moreCards')}
            </Button>
          </span>
        )}
      </div>
      {isSeen && <Button kind="round" class="memory-home" icon={homeIcon} label={uiText('home')} href="#/" />}
      <Confetti />
    </Dialog>
  );
}
