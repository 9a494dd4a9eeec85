import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Accent } from './accent.ts';

export interface Chip<T> {
  value: T;
  /** The radio's whole accessible name. */
  label: string;
  picture?: ComponentChildren;
  /** Small print under the label, given to screen readers as a description. */
  note?: ComponentChildren;
  accent?: Accent;
  disabled?: boolean;
}

interface ChipsProps<T> {
  legend: string;
  chips: Chip<T>[];
  value: T | undefined;
  onChange: (value: T) => void;
  /** Words to keep for screen readers alone. */
  hide?: 'legend' | 'labels' | 'both';
  class?: string;
}

/** One choice among a few, as picture chips over native radios. */
export function Chips<T>({ legend, chips, value, onChange, hide, class: className }: ChipsProps<T>): VNode {
  const name = useId();
  const hiddenIf = (part: typeof hide): string | undefined =>
    hide === part || hide === 'both' ? 'unseen' : undefined;
  return (
    <fieldset class={className}>
      <legend class={hiddenIf('legend')}>{legend}</legend>
      <div class="chips">
        {chips.map((chip, index) => (
          <label
            key={chip.value}
            class={chip.disabled ? 'chip covered disabled' : 'chip covered'}
            data-accent={chip.accent}
          >
            <input
              type="radio"
              name={name}
              aria-label={chip.label}
              aria-describedby={chip.note ? name + index : undefined}
              checked={chip.value === value}
              disabled={chip.disabled}
              onChange={() => onChange(chip.value)}
            />
            <i class="chip-chosen" />
            {chip.picture}
            <bdi class={hiddenIf('labels')}>{chip.label}</bdi>
            {chip.note && <small id={name + index}>{chip.note}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
