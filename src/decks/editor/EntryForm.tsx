import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_OPTIONS, MIN_OPTIONS } from '../../../machines/shared/deck.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { checkIcon, closeIcon, plusIcon } from '../../ui/icons.ts';
import { withoutOption, type Entry } from '../entries.ts';
import { t } from '../text.ts';

interface EntryFormProps {
  entry: Entry;
  onChange: (entry: Entry) => void;
}

export function EntryForm({ entry, onChange }: EntryFormProps): VNode {
  const { question, options, right, explanation } = entry;
  const group = useId();
  const lastOption = useRef<HTMLTextAreaElement>(null);
  const countBefore = useRef(options.length);
  const change = (part: Partial<Entry>): void => onChange({ ...entry, ...part });

  useLayoutEffect(() => {
    if (options.length !== countBefore.current) lastOption.current?.focus();
    countBefore.current = options.length;
  }, [options.length]);

  return (
    <>
      <label class="field">
        {t('editor.question')}
        <textarea
          rows={2}
          dir="auto"
          value={question}
          onInput={({ currentTarget }) => change({ question: currentTarget.value })}
        />
      </label>
      <fieldset class="stack">
        <legend>{t('editor.options')}</legend>
        {options.map((option, at) => {
          const letter = String.fromCharCode('A'.charCodeAt(0) + at);
          return (
            <div class="decks-option">
              <label
                class={`decks-tick pressable covered ${at === right ? 'decks-ticked' : ''}`}
                data-accent="green"
              >
                <input
                  type="radio"
                  name={group}
                  aria-label={t('editor.isRight', { letter })}
                  checked={at === right}
                  onChange={() => change({ right: at })}
                />
                {at === right ? <Icon path={checkIcon} /> : letter}
              </label>
              <textarea
                ref={at === options.length - 1 ? lastOption : undefined}
                rows={1}
                dir="auto"
                aria-label={t('editor.option', { letter })}
                value={option}
                onInput={({ currentTarget }) =>
                  change({ options: options.map((old, each) => (each === at ? currentTarget.value : old)) })
                }
              />
              <Button
                kind="round"
                icon={closeIcon}
                label={t('editor.removeOption', { letter })}
                disabled={options.length <= MIN_OPTIONS}
                onClick={() => onChange(withoutOption(entry, at))}
              />
            </div>
          );
        })}
        <Button
          icon={plusIcon}
          disabled={options.length >= MAX_OPTIONS}
          onClick={() => change({ options: [...options, ''] })}
        >
          {t('editor.addOption')}
        </Button>
      </fieldset>
      <label class="field">
        {t('editor.explanation')}
        <textarea
          rows={2}
          dir="auto"
          value={explanation}
          onInput={({ currentTarget }) => change({ explanation: currentTarget.value })}
        />
      </label>
    </>
  );
}
