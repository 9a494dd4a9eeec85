import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { playIcon } from '../ui/icons.ts';
import { useMediaQuery } from '../ui/useMediaQuery.ts';
import { FRAME_MS, SLOW_FRAME_MS } from './frames.ts';
import { pauseIcon, slowIcon, fastIcon } from './icons.ts';
import { QrCode } from './QrCode.tsx';
import { t } from './text.ts';

/** Two panes: the changing code, and its buttons above `children`. */
export function QrLoop({ frames, children }: { frames: string[]; children: ComponentChildren }): VNode {
  const prefersSlow = useMediaQuery('(prefers-reduced-motion: reduce)');
  const [isSlow, setIsSlow] = useState(prefersSlow);
  const [isPaused, setIsPaused] = useState(false);
  const [shown, setShown] = useState(0);

  useEffect(() => {
    if (isPaused) return;
    const timer = setInterval(() => setShown((count) => count + 1), isSlow ? SLOW_FRAME_MS : FRAME_MS);
    return () => clearInterval(timer);
  }, [isSlow, isPaused]);

  return (
    <>
      <QrCode text={frames[shown % frames.length] ?? ''} label={t('send.loop')} />
      <div class="stack">
        <div class="parcel-buttons">
          <Button icon={isPaused ? playIcon : pauseIcon} onClick={() => setIsPaused(!isPaused)}>
            {t(isPaused ? 'send.play' : 'send.pause')}
          </Button>
          <Button icon={isSlow ? fastIcon : slowIcon} onClick={() => setIsSlow(!isSlow)}>
            {t(isSlow ? 'send.faster' : 'send.slower')}
          </Button>
        </div>
        {children}
      </div>
    </>
  );
}
