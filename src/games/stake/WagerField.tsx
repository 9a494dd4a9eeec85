import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { BANK } from '../../../machines/stake/rules.ts';
import { readWager } from '../../../machines/stake/wager.ts';
import { Button } from '../../ui/Button.tsx';
import { formatNumber } from '../../i18n/format.ts';
import { minusIcon, plusIcon } from '../../ui/icons.ts';
import { t as uiText } from '../../ui/text.ts';
import { stepWager } from './steps.ts';
import { text } from './text.ts';

interface WagerFieldProps {
  /** As typed. */
  value: string;
  largest: number;
  isRefused: boolean;
  onChange: (value: string) => void;
  onEnter: () => void;
}

export function WagerField({ value, largest, isRefused, onChange, onEnter }: WagerFieldProps): VNode {
  const id = useId();
  const { wager = 0, fault } = readWager(value, BANK);
  const stepper = (direction: 1 | -1, icon: string, label: string): VNode => (
    <Button
      kind="round"
      icon={icon}
      label={label}
      disabled={largest === 0}
      onClick={() => onChange(String(stepWager(fault === 'too-large' ? BANK : wager, direction, largest)))}
    />
  );
  return (
    <div class="stake-wager">
      <label for={id}>{text.wager}</label>
      {stepper(-1, minusIcon, uiText('fewer'))}
      <input
        id={id}
        type="text"
        inputMode="numeric"
        enterKeyHint="go"
        autocomplete="off"
        aria-invalid={isRefused}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.repeat) return;
          // The focus may move to a button, which must not take this same press.
          event.preventDefault();
          // A phone's keyboard would cover the dice and the message.
          if (matchMedia('(pointer: coarse)').matches) event.currentTarget.blur();
          onEnter();
        }}
      />
      {stepper(1, plusIcon, uiText('more'))}
      <Button class="stake-most" disabled={largest === 0} onClick={() => onChange(String(largest))}>
        <small>{text.most}</small> {formatNumber(largest)}
      </Button>
    </div>
  );
}
