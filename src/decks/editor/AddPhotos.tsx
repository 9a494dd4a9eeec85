import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sentences } from '../../i18n/format.ts';
import { imagesProblem } from '../../quiz-files/images.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { imagesOf } from '../drafts.ts';
import type { Entry } from '../entries.ts';
import { cameraIcon } from '../icons.ts';
import { addImage } from '../images/add-image.ts';
import { t } from '../text.ts';
import { useIsMounted } from './useIsMounted.ts';

interface AddPhotosProps {
  entries: Entry[];
  onPhoto: (image: string, isFirst: boolean) => void;
}

/** Many photos at once. One that will not open is named and passed over, and the deck's limit stops the rest. */
export function AddPhotos({ entries, onPhoto }: AddPhotosProps): VNode {
  const [progress, setProgress] = useState<{ number: number; total: number }>();
  const [problems, setProblems] = useState<string[]>([]);
  const isMounted = useIsMounted();

  async function add(files: File[]): Promise<void> {
    const images = await imagesOf(entries);
    const faults: string[] = [];
    for (const [at, file] of files.entries()) {
      setProgress({ number: at + 1, total: files.length });
      const added = await addImage(file);
      if ('problem' in added) {
        faults.push(added.problem);
        continue;
      }
      Object.assign(images, await imagesOf(added));
      // The draft may have been saved or discarded by now.
      if (!isMounted()) return;
      const tooMuch = imagesProblem({ images });
      if (tooMuch) {
        faults.push(tooMuch, t('photos.leftOut', { count: files.length - at }));
        break;
      }
      onPhoto(added.image, at === faults.length);
    }
    setProgress(undefined);
    setProblems(faults);
  }

  return (
    <>
      {progress ? (
        <p role="status">{t('photos.adding', { number: progress.number, total: progress.total })}</p>
      ) : (
        <FileButton
          label={t('photos.add')}
          icon={cameraIcon}
          accept="image/*"
          pick="many"
          onFiles={(files) => void add(files)}
        />
      )}
      {!progress && problems.length > 0 && <p role="alert">{sentences(...problems)}</p>}
    </>
  );
}
