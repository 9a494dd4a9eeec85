import type { VNode } from 'preact';
import { pairsOf, starsOf, type MemoryState } from '../../../machines/memory/rules.ts';
import { at, sum } from '../../../machines/shared/list.ts';
import { EndingExtras } from '../../match/EndingExtras.tsx';
import matchPictures from '../../match/match.pictures.json';
import { NextStep, playAgainStep } from '../../match/NextStep.tsx';
import { SeatCard } from '../../match/SeatCard.tsx';
import { Confetti } from '../../ui/Confetti.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useEndingCover } from '../../ui/input/double-taps.ts';
import { Picture } from '../../ui/Picture.tsx';
import { verdictOf } from './prompt.ts';
import { Stars } from './Stars.tsx';
import { t } from './text.ts';

/** Nothing dismisses it for this long, since the hands that won are often still tapping. */
const SEEN_AFTER_MS = 1500;

interface WinDialogProps {
  state: MemoryState;
  isNewBest: boolean;
  onPlayAgain: () => void;
  onClose: () => void;
}

export function WinDialog({ state, isNewBest, onPlayAgain, onClose }: WinDialogProps): VNode {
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
        <p>{t('win.solo', { pairs: found.length, turns: sum(turns) })}</p>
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
      <NextStep {...playAgainStep(onPlayAgain)} />
      <Confetti />
    </Dialog>
  );
}
