import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatNumber } from '../../i18n/format.ts';
import { prefersReducedMotion } from '../../ui/theme.ts';

const COUNT_MS = 600;

/** A number that counts its way up to each new value. */
export function CountUp({ to }: { to: number }): VNode {
  const [counted, setCounted] = useState(to);
  useEffect(() => {
    const startedAt = performance.now();
    let frame = 0;
    const count = (): void => {
      const share = Math.min(1, (performance.now() - startedAt) / COUNT_MS);
      setCounted(Math.round(counted + (to - counted) * share));
      if (share < 1) frame = requestAnimationFrame(count);
    };
    if (counted !== to) count();
    return () => cancelAnimationFrame(frame);
  }, [to]);
  const shown = prefersReducedMotion() ? to : counted;
  return <span class={shown === to ? 'array-score' : 'array-score counting'}>{formatNumber(shown)}</span>;
}
