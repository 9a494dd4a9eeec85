import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../machines/shared/list.ts';
import { formatNumber, formatProduct } from '../../i18n/format.ts';
import { Icon } from '../../ui/Icon.tsx';
import { checkIcon } from '../../ui/icons.ts';
import { cellAfterKey } from '../../ui/input/keys.ts';
import { SizeBox } from '../../ui/SizeBox.tsx';
import type { Attempts } from '../attempts.ts';
import { factsAt, mapSize, statusOf, STATUSES, type Fact, type Status } from '../facts.ts';
import './fact-map.css';
import { t } from './text.ts';

const sproutIcon = 'M12 21v-9M12 14c-5 0-8-3-8-7 5 0 8 3 8 7m0-2c0-4 3-7 8-7 0 4-3 7-8 7';
const MARKS: Record<Status, string> = { known: checkIcon, learning: sproutIcon, new: '' };
const ACCENTS: Partial<Record<Status, string>> = { known: 'green', learning: 'sky' };

const looksOf = (status: Status): object => ({ class: `fact ${status}`, 'data-accent': ACCENTS[status] });

interface FactMapProps {
  attempts: Attempts;
  /** Without it the map is only a picture. */
  onChoose?: (fact: Fact) => void;
}

/**
 * The times tables as a square of facts, each marked new, learning or known, above its key. Give the card that
 * holds it the class `holds-fact-map`.
 */
export function FactMap({ attempts, onChoose }: FactMapProps): VNode {
  const size = mapSize(attempts);
  const factors = range(size).map((index) => index + 1);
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
    const face = [<span>{formatNumber(row * column)}</span>, <Icon path={MARKS[status]} />];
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
            <i {...looksOf(status)}>
              <Icon path={MARKS[status]} />
            </i>
            {t(`facts.count.${status}`, { count: factsAt(attempts, status, size).length })}
          </li>
        ))}
      </ul>
    </>
  );
}
