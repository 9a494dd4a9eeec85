import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../machines/shared/list.ts';
import { formatNumber, formatProduct } from '../../i18n/format.ts';
import type { Accent } from '../../ui/accent.ts';
import { cellAfterKey } from '../../ui/input/keys.ts';
import { SizeBox } from '../../ui/SizeBox.tsx';
import type { Attempts } from '../attempts.ts';
import { mapSize, STATUSES, statusOf, type Fact, type Status } from '../facts.ts';
import './fact-map.css';
import { t } from './text.ts';

const ACCENTS: Partial<Record<Status, Accent>> = {
  missed: 'orange',
  learning: 'sky',
  known: 'green',
  quick: 'gold',
};

export const looksOf = (status: Status): object => ({
  class: `fact ${status}`,
  'data-accent': ACCENTS[status],
});

interface FactMapProps {
  attempts: Attempts;
  /** Without it the map is only a picture. */
  onChoose?: (fact: Fact) => void;
}

/**
 * The times tables as a square of facts, each shaped by how well it is known, above its key. Give the card that
 * holds it the class `holds-fact-map`.
 */
export function FactMap({ attempts, onChoose }: FactMapProps): VNode {
  const size = mapSize(attempts);
  const factors = range(size).map((index) => index + 1);
  const squares = factors.flatMap((row) => factors.map((column) => statusOf(attempts, [row, column])));
  const [focused, setFocused] = useState(0);

  function moveFocus(event: KeyboardEvent): void {
    const next = cellAfterKey(event.key, focused, size, size * size);
    if (next === undefined) return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).querySelectorAll('button')[next]?.focus();
  }

  function square(row: number, column: number): VNode {
    const fact: Fact = [row, column];
    const status = statusOf(attempts, fact);
    const cell = (row - 1) * size + column - 1;
    const common = {
      ...looksOf(status),
      'aria-label': t(`facts.square.${status}`, { sum: formatProduct(fact) }),
    };
    const face = formatNumber(row * column);
    return onChoose ? (
      <button
        {...common}
        type="button"
        tabIndex={cell === focused ? 0 : -1}
        onFocus={() => setFocused(cell)}
        onClick={() => onChoose(fact)}
      >
        {face}
      </button>
    ) : (
      <div {...common} role="img">
        {face}
      </div>
    );
  }

  return (
    <>
      <div class="fact-map" dir="ltr">
        <SizeBox
          class="fact-grid"
          role="group"
          aria-label={t('facts.title')}
          style={{ '--size': size }}
          onKeyDown={moveFocus}
        >
          {['×', ...factors.map(formatNumber)].map((heading) => (
            <b aria-hidden="true">{heading}</b>
          ))}
          {factors.map((row) => [
            <b aria-hidden="true">{formatNumber(row)}</b>,
            factors.map((column) => square(row, column)),
          ])}
        </SizeBox>
      </div>
      <ul class="fact-key">
        {STATUSES.map((status) => (
          <li>
            <i {...looksOf(status)} />
            {t(`facts.count.${status}`, { count: squares.filter((each) => each === status).length })}
          </li>
        ))}
      </ul>
    </>
  );
}
