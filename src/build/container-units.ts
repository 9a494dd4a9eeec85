import type { Plugin } from 'vite';

/**
 * The oldest browsers have no container units, and no build tool lowers them. Each `62cqh` becomes a multiple of
 * `--cqh`, which is unset where the unit exists and is measured by ui/SizeBox.tsx where it does not.
 */
export function lowerContainerUnits(css: string): string {
  return css.replace(/(-?[\d.]+)(cqw|cqh|cqmin)\b/g, 'calc($1 * var(--$2, 1$2))');
}

export function containerUnits(): Plugin {
  return {
    name: 'container-units',
    transform: {
      filter: { id: /\.css$/ },
      handler: (css) => ({ code: lowerContainerUnits(css), map: null }),
    },
  };
}
