import type { ComponentProps, VNode } from 'preact';
import { QuizPicture } from '../match/QuizPicture.tsx';

/** A picture in a square, whose side is `--thumbnail`. */
export function Thumbnail(props: ComponentProps<typeof QuizPicture>): VNode {
  return (
    <span class="decks-thumbnail">
      <QuizPicture {...props} />
    </span>
  );
}
