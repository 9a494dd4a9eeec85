import type { VNode } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { closeIcon } from '../../ui/icons.ts';
import { onEnter } from '../../ui/input/keys.ts';
import type { Entry } from '../entries.ts';
import { t } from '../text.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { useFocusRequest } from './useFocusRequest.ts';
import type { NumberedEntry } from './useEditing.ts';

interface PhotoRowProps extends NumberedEntry {
  focusRequest?: object;
  onChange: (entry: Entry) => void;
  onNext: () => void;
  onRemove: () => void;
}

/** A photo that needs only its name. */
export function PhotoRow({
  number,
  entry,
  focusRequest,
  onChange,
  onNext,
  onRemove,
}: PhotoRowProps): VNode | undefined {
  const row = useFocusRequest(focusRequest, 'nearest');
  const { picture } = entry;
  return (
    picture && (
      <li ref={row}>
        <div class="decks-photo">
          <Thumbnail picture={{ ...picture, description: t('photos.numbered', { number }) }} />
          <input
            type="text"
            dir="auto"
            maxLength={200}
            autocomplete="off"
            enterKeyHint="next"
            aria-label={t('photos.name', { number })}
            placeholder={t('photos.nameHint')}
            value={picture.description}
            onInput={({ currentTarget }) =>
              onChange({ ...entry, picture: { ...picture, description: currentTarget.value } })
            }
            onKeyDown={onEnter(onNext)}
          />
          <Button kind="round" icon={closeIcon} label={t('photos.remove', { number })} onClick={onRemove} />
        </div>
      </li>
    )
  );
}
