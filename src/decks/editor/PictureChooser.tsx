import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picture } from '../../../machines/shared/deck.ts';
import { Button } from '../../ui/Button.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Picture as SheetPicture } from '../../ui/Picture.tsx';
import type { Entry } from '../entries.ts';
import { TextField } from '../Fields.tsx';
import { cameraIcon, pictureIcon } from '../icons.ts';
import { addImage } from '../images/add-image.ts';
import { t } from '../text.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { builtInPictures, photosIn } from './pictures.ts';
import { useIsMounted } from './useIsMounted.ts';

interface PictureChooserProps {
  entries: Entry[];
  onChoose: (picture: Picture) => void;
}

/** A new photo, one that the deck has already, or a built-in picture. */
export function PictureChooser({ entries, onChoose }: PictureChooserProps): VNode {
  const [sought, setSought] = useState('');
  const [isAdding, setAdding] = useState(false);
  const [problem, setProblem] = useState<string>();
  const isMounted = useIsMounted();

  const isSought = ({ description }: Picture): boolean =>
    description.toLowerCase().includes(sought.trim().toLowerCase());
  const photos = photosIn(entries).filter(isSought);
  const builtIn = builtInPictures().filter(isSought);

  async function addPhoto([file]: File[]): Promise<void> {
    if (!file) return;
    setAdding(true);
    const added = await addImage(file);
    // Once the dialog has closed, the question may have been typed in again.
    if (!isMounted()) return;
    setAdding(false);
    if ('problem' in added) setProblem(added.problem);
    else onChoose({ image: added.image, description: '' });
  }

  const photoButton = { accept: 'image/*', onFiles: (files: File[]) => void addPhoto(files) };

  return (
    <>
      <div class="decks-buttons">
        <FileButton {...photoButton} label={t('picture.take')} icon={cameraIcon} capture="environment" />
        <FileButton {...photoButton} label={t('picture.pick')} icon={pictureIcon} />
      </div>
      {isAdding ? (
        <p role="status">{t('photos.adding', { number: 1, total: 1 })}</p>
      ) : (
        problem && <p role="alert">{problem}</p>
      )}
      <TextField label={t('picture.find')} value={sought} onChange={setSought} />
      {photos.length + builtIn.length === 0 && <p role="status">{t('picture.noneFound')}</p>}
      <Tiles title={t('picture.inDeck')}>
        {photos.map((photo, at) => {
          const description = photo.description || t('photos.numbered', { number: at + 1 });
          return (
            <Button key={photo.image} label={description} onClick={() => onChoose(photo)}>
              <Thumbnail picture={{ ...photo, description }} />
            </Button>
          );
        })}
      </Tiles>
      <Tiles title={t('picture.builtIn')}>
        {builtIn.map(({ address, ...picture }) => (
          <Button key={picture.image} label={picture.description} onClick={() => onChoose(picture)}>
            <SheetPicture src={address} />
          </Button>
        ))}
      </Tiles>
    </>
  );
}

function Tiles({ title, children }: { title: string; children: VNode[] }): VNode | false {
  return (
    children.length > 0 && (
      <fieldset>
        <legend>{title}</legend>
        <div class="decks-tiles">{children}</div>
      </fieldset>
    )
  );
}
