import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_OPTIONS, MIN_OPTIONS } from '../../../machines/shared/deck.ts';
import { replaceAt } from '../../../machines/shared/list.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { checkIcon, closeIcon, plusIcon } from '../../ui/icons.ts';
import { pictureAt, type Entry } from '../entries.ts';
import { pictureIcon } from '../icons.ts';
import { t } from '../text.ts';
import { PictureButton } from './PictureButton.tsx';

interface OptionFieldsProps {
  entry: Entry;
  onChange: (part: Partial<Entry>) => void;
  onPicture: (at: number) => void;
  onRemove: (at: number) => void;
}

/** A question that is being mended may have more options than a playable one. */
export const letterAt = (at: number): string => String.fromCharCode('A'.charCodeAt(0) + at);

export function OptionFields({ entry, onChange, onPicture, onRemove }: OptionFieldsProps): VNode {
  const { options, optionPictures = [], right } = entry;
  const group = useId();
  const lastOption = useRef<HTMLTextAreaElement>(null);
  const countBefore = useRef(options.length);
  // On a phone, a button in every row takes a third of the room for typing.
  const [wantsPictures, setWantsPictures] = useState(false);
  const hasPictures = wantsPictures || optionPictures.some(Boolean);

  useLayoutEffect(() => {
    if (options.length !== countBefore.current) lastOption.current?.focus();
    countBefore.current = options.length;
  }, [options.length]);

  return (
    <fieldset class="stack">
      <legend>{t('editor.options')}</legend>
      {options.map((option, at) => {
        const letter = letterAt(at);
        const picture = pictureAt(entry, at);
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
                onChange={() => onChange({ right: at })}
              />
              {at === right ? <Icon path={checkIcon} /> : letter}
            </label>
            {hasPictures && (
              <PictureButton
                label={t('picture.forOption', { letter })}
                picture={picture}
                onClick={() => {
                  // The button must outlast its picture, to take the focus back.
                  setWantsPictures(true);
                  onPicture(at);
                }}
              />
            )}
            <textarea
              ref={at === options.length - 1 ? lastOption : undefined}
              rows={1}
              dir="auto"
              aria-label={t('editor.option', { letter })}
              placeholder={picture && t('picture.alone')}
              value={option}
              onInput={({ currentTarget }) =>
                onChange({ options: replaceAt(options, at, currentTarget.value) })
              }
            />
            <Button
              kind="round"
              icon={closeIcon}
              label={t('editor.removeOption', { letter })}
              disabled={options.length <= MIN_OPTIONS}
              onClick={() => onRemove(at)}
            />
          </div>
        );
      })}
      <div class="decks-buttons">
        <Button
          icon={plusIcon}
          disabled={options.length >= MAX_OPTIONS}
          onClick={() => onChange({ options: [...options, ''] })}
        >
          {t('editor.addOption')}
        </Button>
        {!optionPictures.some(Boolean) && (
          <Button icon={pictureIcon} pressed={wantsPictures} onClick={() => setWantsPictures(!wantsPictures)}>
            {t('picture.forOptions')}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
