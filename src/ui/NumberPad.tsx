import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { withPlainDigits } from '../i18n/digits.ts';
import { formatDivision, formatNumber, formatTimes } from '../i18n/format.ts';
import { Button } from './Button.tsx';
import { backIcon } from './icons.ts';
import { onEnter } from './input/keys.ts';
import { useShortcuts } from './input/shortcuts.ts';
import './number-pad.css';
import { play } from './sound.ts';
import { tapSound } from './sounds.ts';
import { t } from './text.ts';

const DIGITS = [...'1234567890'];
const MOST_DIGITS = 3;

interface NumberPadProps {
  factors: readonly number[];
  /** Asks for the second of two factors, in place of the product. */
  form?: 'division' | 'missingFactor';
  label: string;
  value: string;
  onChange: (digits: string) => void;
  onCheck: () => void;
  /** Shown in place of the sum and its field. The keys stay where they are. */
  verdict?: ComponentChildren;
}

/** What stands before the field, and after it. */
function sumAround({ factors, form }: NumberPadProps): [string, string?] {
  const [a = 1, b = 1] = factors;
  if (form === 'missingFactor') return [`${formatNumber(a)} ×`, `= ${formatNumber(a * b)}`];
  return [`${form === 'division' ? formatDivision(a * b, a) : formatTimes(factors)} =`];
}

/** A sum with a field for its answer, and big keys. A keyboard types into it too; a phone's own stays shut. */
export function NumberPad(props: NumberPadProps): VNode {
  const { label, value, onChange, onCheck, verdict } = props;
  const [before, after] = sumAround(props);
  const field = useRef<HTMLInputElement>(null);
  const focusField = (): void => field.current?.focus({ preventScroll: true });
  useLayoutEffect(focusField, [!verdict]);

  // A clicked key that took the focus would be pressed again by Enter.
  const keepFocusInField = (event: MouseEvent): void => {
    if (event.target === field.current) return;
    event.preventDefault();
    focusField();
  };
  const set = (typed: string): string => {
    const digits = withPlainDigits(typed).replace(/\D/g, '').slice(0, MOST_DIGITS);
    onChange(digits);
    return digits;
  };
  const press = (typed: string): void => {
    play(tapSound);
    set(typed);
  };
  const read = ({
    currentTarget,
    isComposing,
  }: {
    currentTarget: HTMLInputElement;
    isComposing?: boolean;
  }): void => {
    // Rewriting what an input method is still composing would type it twice.
    if (!isComposing) currentTarget.value = set(currentTarget.value);
  };
  useShortcuts((key, event) => {
    if (!DIGITS.includes(key) && key !== 'Backspace') return;
    // Wherever the focus has gone, typing brings it back in time for the key to land in the field.
    focusField();
    // On a French keyboard, the key itself types no digit.
    if (!field.current || !/^\P{Nd}$/u.test(event.key)) return;
    event.preventDefault();
    set(value + key);
  });
  return (
    <div class="number-pad" dir="ltr" data-repeats onMouseDown={keepFocusInField}>
      <div class="number-pad-sum">
        {verdict || (
          <>
            <b>{before}</b>
            <input
              ref={field}
              type="text"
              inputMode="none"
              autocomplete="off"
              aria-label={label}
              value={value}
              onInput={read}
              onCompositionEnd={read}
              onKeyDown={onEnter(onCheck)}
            />
            {after && <b>{after}</b>}
            <Button
              kind="round"
              icon={backIcon}
              label={t('rubOut')}
              onClick={() => press(value.slice(0, -1))}
            />
          </>
        )}
      </div>
      <div class="number-pad-keys">
        {DIGITS.map((digit) => (
          <Button onClick={() => press(value + digit)}>{digit}</Button>
        ))}
      </div>
    </div>
  );
}
