import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_PICTURE_COUNT, type Picture } from '../../../machines/shared/deck.ts';
import { range } from '../../../machines/shared/list.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { binIcon } from '../../ui/grown-up-icons.ts';
import { checkIcon } from '../../ui/icons.ts';
import { onEnter } from '../../ui/input/keys.ts';
import type { Entry } from '../entries.ts';
import { TextField } from '../Fields.tsx';
import { pictureIcon } from '../icons.ts';
import { t } from '../text.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { PictureChooser } from './PictureChooser.tsx';
import { withCount } from './pictures.ts';

interface PictureDialogProps {
  title: string;
  picture?: Picture;
  entries: Entry[];
  onChange: (picture: Picture) => void;
  /** The picture goes, and another may take its place. */
  onReplace: (other?: Picture) => void;
  onClose: () => void;
}

/** Chooses a picture, or changes what is said of the one that is there. */
export function PictureDialog({
  title,
  picture,
  entries,
  onChange,
  onReplace,
  onClose,
}: PictureDialogProps): VNode {
  const [isReplacing, setReplacing] = useState(false);
  const description = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    if (!picture?.description) description.current?.focus();
  }, [picture?.image, isReplacing]);

  function choose(chosen: Picture): void {
    if (picture) onReplace(chosen);
    else onChange(chosen);
    setReplacing(false);
    // Only a new photo leaves anything to ask.
    if (chosen.description) onClose();
  }

  function remove(): void {
    onReplace();
    onClose();
  }

  return (
    <Dialog title={title} class="decks-picture-dialog" onClose={onClose}>
      {!picture || isReplacing ? (
        <PictureChooser entries={entries} onChoose={choose} />
      ) : (
        <>
          <div class="decks-chosen">
            <Thumbnail picture={{ ...picture, description: picture.description || title }} />
            <div class="stack">
              <Button icon={pictureIcon} onClick={() => setReplacing(true)}>
                {t('picture.change')}
              </Button>
              <Button icon={binIcon} onClick={remove}>
                {t('editor.remove')}
              </Button>
            </div>
          </div>
          <TextField
            ref={description}
            label={t('picture.description')}
            maxLength={200}
            placeholder={t('picture.descriptionHint')}
            value={picture.description}
            onChange={(typed) => onChange({ ...picture, description: typed })}
            onKeyDown={onEnter(onClose)}
          />
          <label class="field decks-count">
            {t('picture.count')}
            <select
              value={picture.count ?? 1}
              onChange={({ currentTarget }) => onChange(withCount(picture, Number(currentTarget.value)))}
            >
              {range(MAX_PICTURE_COUNT).map((at) => (
                <option value={at + 1}>{formatNumber(at + 1)}</option>
              ))}
            </select>
          </label>
          <Button kind="primary" icon={checkIcon} onClick={onClose}>
            {t('editor.done')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
