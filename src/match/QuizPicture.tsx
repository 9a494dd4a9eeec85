import type { VNode } from 'preact';
import type { Picture } from '../../machines/shared/deck.ts';
import { range } from '../../machines/shared/list.ts';
import { BUILT_IN, isBuiltIn } from '../../machines/shared/pictures.ts';
import { own } from '../lib/records.ts';
import builtIn from '../quiz-files/built-in.pictures.json';
import { useStored } from '../storage/useStored.ts';
import { Picture as SheetPicture } from '../ui/Picture.tsx';
import './quiz-picture.css';

interface QuizPictureProps {
  picture: Picture;
  /** The images of a deck that is not stored yet. */
  images?: Record<string, string>;
}

/** Undefined while it loads, and null if this device lacks it. */
function useAddress(image: string, images: Record<string, string>): string | null | undefined {
  const inHand = isBuiltIn(image) ? (own(builtIn, image.slice(BUILT_IN.length)) ?? null) : own(images, image);
  const stored = useStored(
    ['images'],
    async (tables) => ({ image, address: inHand === undefined ? await tables.get('images', image) : null }),
    [image, inHand],
  );
  if (inHand !== undefined) return inHand;
  // Until the next one has been read, the last question's picture must not stand in for it.
  return stored?.image === image ? (stored.address ?? null) : undefined;
}

/** A question's or an option's picture. It fills its box, and shows its description if the image is missing. */
export function QuizPicture({ picture, images = {} }: QuizPictureProps): VNode {
  const { image, description, count = 1 } = picture;
  const address = useAddress(image, images);
  const across = Math.ceil(Math.sqrt(count));
  return (
    <span
      class="quiz-picture"
      role="img"
      aria-label={description}
      style={{ '--across': across, '--down': Math.ceil(count / across) }}
    >
      {address === null && <small dir="auto">{description}</small>}
      {address &&
        range(count).map(() =>
          isBuiltIn(image) ? <SheetPicture src={address} /> : <img src={address} alt="" draggable={false} />,
        )}
    </span>
  );
}
