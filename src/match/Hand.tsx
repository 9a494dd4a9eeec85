import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Picture } from '../ui/Picture.tsx';
import { prefersReducedMotion } from '../ui/theme.ts';
import pictures from './match.pictures.json';

const MS_AT_EACH = 1100;

/** After this many showings it rests, so that an idle screen is still. */
const SHOWINGS = 6;

/** How far across and down a control the fingertip goes, which leaves its label in view. */
const AIM = { across: 0.8, down: 0.65 };

/** The large button. */
export const NEXT_STEP = '.actions .primary';

interface HandProps {
  /** Selectors. The hand visits everything in the match that they find, in this order. */
  at: string[];
  /** It stays down from the first to the last. Otherwise it taps each. */
  drags?: boolean;
}

function keyframesFor(targets: Element[], origin: DOMRect, drags: boolean): Keyframe[] {
  return targets.flatMap((target, index) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const place = `translate(${x + width * AIM.across - origin.x}px, ${y + height * AIM.down - origin.y}px)`;
    const [up, down] = [{ transform: `${place} scale(1)` }, { transform: `${place} scale(0.8)` }];
    return [drags && index > 0 ? down : up, down, drags && index < targets.length - 1 ? down : up];
  });
}

/** Shows a first-time player what to do, on the real controls. It takes no taps, and the prompt says the same in words. */
export function Hand({ at, drags = false }: HandProps): VNode {
  const origin = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [corner, match] = [origin.current, origin.current?.closest('.match')];
    if (!corner || !match) return;
    let movement: Animation | undefined;
    // It is told once the match has been laid out, and again if the screen turns.
    const resizes = new ResizeObserver(() => {
      const steps = at.map((selector) => [...match.querySelectorAll(selector)]);
      const targets = steps.flat();
      const keyframes = keyframesFor(targets, corner.getBoundingClientRect(), drags);
      const hand = corner.firstElementChild as SVGElement;
      // Resting on one of several choices would suggest it.
      const [rest] = steps[0]?.length === 1 ? keyframes : [];
      hand.style.transform = String(rest?.transform ?? 'scale(0)');
      movement?.cancel();
      if (prefersReducedMotion()) return;
      movement = hand.animate(keyframes, { duration: MS_AT_EACH * targets.length, iterations: SHOWINGS });
    });
    resizes.observe(match);
    return () => {
      resizes.disconnect();
      movement?.cancel();
    };
  }, [at.join(), drags]);

  return (
    <div ref={origin} class="hand" dir="ltr">
      <Picture src={pictures.hand} />
    </div>
  );
}
