import type { VNode } from 'preact';
import type { Picture } from '../../../machines/shared/deck.ts';
import { Button } from '../../ui/Button.tsx';
import { pictureIcon } from '../icons.ts';
import { Thumbnail } from '../Thumbnail.tsx';

interface PictureButtonProps {
  label: string;
  picture?: Picture;
  onClick: () => void;
}

/** Shows its picture, or that there could be one. */
export function PictureButton({ label, picture, onClick }: PictureButtonProps): VNode {
  return (
    <Button
      kind="round"
      class="decks-picture-button"
      icon={picture ? undefined : pictureIcon}
      label={label}
      onClick={onClick}
    >
      {picture && <Thumbnail picture={picture} />}
    </Button>
  );
}
