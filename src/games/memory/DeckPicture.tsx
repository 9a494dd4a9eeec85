import type { ComponentProps, VNode } from 'preact';
import { isBuiltIn } from '../../../machines/shared/pictures.ts';
import { QuizPicture } from '../../match/QuizPicture.tsx';
import './deck-picture.css';

/** A deck's picture, `1em` square. Its card or chip gives its name. */
export function DeckPicture(props: ComponentProps<typeof QuizPicture>): VNode {
  return (
    <span class={isBuiltIn(props.picture.image) ? 'memory-drawing' : 'memory-photo'} aria-hidden="true">
      <QuizPicture {...props} />
    </span>
  );
}
