import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../machines/shared/list.ts';
import { Icon } from '../../ui/Icon.tsx';
import { checkIcon } from '../../ui/icons.ts';
import { cellAfterKey } from '../../ui/input/keys.ts';
import type { Attempts } from '../attempts.ts';
import { factsAt, mapSize, stageOf, STAGES, type Fact, type Stage } from '../facts.ts';
import './fact-map.css';
import { text } from './text.ts';

const sproutIcon = 'M12 21v-9M12 14c-5 0-8-3-8-7 5 0 8 3 8 7m0-2c0-4 3-7 8-7 0 4-3 7-8 7';
const MARKS: Record<Stage, string> = { known: checkIcon, learning: sproutIcon, new: '' };
const ACCENTS: Partial<Record<Stage, string>> = { known: 'green', learning: 'sky' };

const looksOf = (stage: Stage): object => ({ class: `fact ${stage}`, 'data-accent': ACCENTS[stage] });

interface FactMapProps {
  attempts: Attempts;
  /** Without it the map is only a picture. */
  onChoose?: (fact: Fact) => void;
}

/** The times tables as a square of facts, each marked new, learning or known, above its key. */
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
    const stage = stageOf(attempts, fact);
    const cell = (row - 1) * size + column - 1;
    const common = {
      ...looksOf(stage),
      'aria-label': `${text.facts.sum(fact)}, ${text.facts.stages[stage]}`,
    };
    const face = [<span>{row * column}</span>, <Icon path={MARKS[stage]} />];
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
      <div class="fact-map">
        <div role="group" aria-label={text.facts.title} style={{ '--size': size }} onKeyDown={moveFocus}>
          {['×', ...factors].map((heading) => (
            <b aria-hidden="true">{heading}</b>
          ))}
          {factors.map((row) => [
            <b aria-hidden="true">{row}</b>,
            factors.map((column) => square(row, column)),
          ])}
        </div>
      </div>
      <ul class="fact-key">
        {STAGES.map((stage) => (
          <li>
            <i {...looksOf(stage)}>
              <Icon path={MARKS[stage]} />
            </i>
            {factsAt(attempts, stage, size).length} {text.facts.stages[stage]}
          </li>
        ))}
      </ul>
    </>
  );
}
