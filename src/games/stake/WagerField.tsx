import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { BANK } from '../../../machines/stake/rules.ts';
import { readWager } from '../../../machines/stake/wager.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Button } from '../../ui/Button.tsx';
import { minusIcon, plusIcon } from '../../ui/icons.ts';
import { onEnter } from '../../ui/input/keys.ts';
import { t as uiText } from '../../ui/text.ts';
import { stepWager } from './steps.ts';
import { t } from './text.ts';
import { plainWager } from './typed-wager.ts';

interface WagerFieldProps {
  /** As typed. */
  value: string;
  largest: number;
  isRefused: boolean;
  onChange: (value: string) => void;
  onGo: () => void;
}

export function WagerField({ value, largest, isRefused, onChange, onGo }: WagerFieldProps): VNode {
  const id = useId();
  const { wager = 0, fault } = readWager(plainWager(value), BANK);
  const stepper = (direction: 1 | -1, icon: string, label: string): VNode => (
    <Button
      kind="round"
      repeats
      icon={icon}
      label={label}
      disabled={largest === 0}
      onClick={() => onChange(String(stepWager(fault === 'too-large' ? BANK : wager, direction, largest)))}
    />
  );
  return (
    <div class="stake-wager">
      <label for={id}>{t('wager')}</label>
      {stepper(-1, minusIcon, uiText('fewer'))}
      <input
        id={id}
        type="text"
        dir="ltr"
        inputMode="numeric"
        enterKeyHint="go"
        autocomplete="off"
        aria-invalid={isRefused}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={onEnter(({ target }) => {
          // A phone's keyboard would cover the dice and the message.
          if (matchMedia('(pointer: coarse)').matches) (target as HTMLElement).blur();
          onGo();
        })}
      />
      {stepper(1, plusIcon, uiText('more'))}
      <Button class="stake-most" disabled={largest === 0} onClick={() => onChange(String(largest))}>
        <small>{t('most')}</small> {formatNumber(largest)}
      </Button>
    </div>
  );
}
