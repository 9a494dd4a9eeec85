import type { VNode } from 'preact';
import { formatNumber } from '../i18n/format.ts';
import './die.css';
import { t } from './text.ts';

/** Which cells of a 3×3 grid hold each face's pips. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Faces that flash by in the air. They are always the same, so they give nothing away. */
const PASSING_FACES = [5, 2, 6, 3];

/** Faces side by side, like a strip of film with the first in view. */
function stripOf(faces: number[]): string {
  const dot = (cell: number, frame: number): string =>
    `M${frame * 32 + 9 + (cell % 3) * 7} ${9 + Math.floor(cell / 3) * 7}h0`;
  return faces.flatMap((face, frame) => PIPS[face]?.map((cell) => dot(cell, frame))).join('');
}

interface DieProps {
  /** Undefined before the first roll. */
  face: number | undefined;
  tumbling?: boolean;
  /** It has numbers in place of pips, and so may show more than six. */
  numeral?: boolean;
  /** For a die in a picture, which screen readers should not take for a roll. */
  decorative?: boolean;
}

/** It is `1em` square: size it with `font-size`. */
export function Die({ face, tumbling, numeral, decorative }: DieProps): VNode {
  const label = tumbling ? t('die.rolling') : face ? t('die.showing', { face }) : t('die.waiting');
  return (
    <span
      class={`die${tumbling ? ' tumbling' : ''}${face ? '' : ' waiting'}`}
      {...(decorative ? { 'aria-hidden': true } : { role: 'img', 'aria-label': label })}
    >
      <svg viewBox="0 0 32 32" aria-hidden="true">
        {numeral ? (
          <text x="16" y="23.5">
            {face && !tumbling ? formatNumber(face) : '?'}
          </text>
        ) : (
          <path d={stripOf(tumbling ? PASSING_FACES : [face ?? 5])} />
        )}
      </svg>
    </span>
  );
}
