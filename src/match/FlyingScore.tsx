import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../i18n/format.ts';
import { locale } from '../i18n/language.ts';
import { prefersReducedMotion } from '../ui/theme.ts';

const FLIGHT_MS = 900;

interface FlyingScoreProps {
  score: number;
  /** A selector for where in the match points are won. */
  from: string;
}

/** A score. When it rises, "+12" flies to it; when it falls, "-12" flies back. Nothing flies as it first appears. */
export function FlyingScore({ score, from }: FlyingScoreProps): VNode {
  const points = useRef<HTMLElement>(null);
  const shown = useRef(score);
  useLayoutEffect(() => {
    const change = score - shown.current;
    shown.current = score;
    const flier = points.current;
    const source = flier?.closest('.match')?.querySelector(from);
    if (!change || !flier || !source || prefersReducedMotion()) return;

    flier.dataset.points = change.toLocaleString(locale(), { signDisplay: 'always' });
    flier.getAnimations()[0]?.cancel();
    // At rest it is shrunk to a point, in the middle of the score.
    const home = flier.getBoundingClientRect();
    const { x, y, width, height } = source.getBoundingClientRect();
    const away = `translate(${x + width / 2 - home.x}px, ${y + height / 2 - home.y}px)`;
    flier.animate(
      {
        transform: [`${away} scale(0.5)`, `${away} scale(1.3)`, 'scale(0.6)', 'scale(0)'],
        offset: [0, 0.3, 0.9],
        easing: 'ease-in-out',
      },
      { duration: FLIGHT_MS, direction: change > 0 ? 'normal' : 'reverse' },
    );
  }, [score]);

  return (
    <span class="flying-score">
      {formatNumber(score)}
      <i ref={points} aria-hidden="true" />
    </span>
  );
}
