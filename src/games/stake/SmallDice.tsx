import type { VNode } from 'preact';
import { formatList, formatNumber } from '../../i18n/format.ts';
import { Die } from '../../ui/Die.tsx';
import { t } from './text.ts';

/** A throw in a line of text, read out as its numbers. */
export function SmallDice({ faces }: { faces: number[] }): VNode {
  return (
    <span class="stake-dice dice-row">
      {faces.map((face) => (
        <Die face={face} decorative />
      ))}
      <span class="unseen">{t('faces', { faces: formatList(faces.map(formatNumber), 'unit') })} </span>
    </span>
  );
}
