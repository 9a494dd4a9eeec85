import type { VNode } from 'preact';
import type { DeckListing } from '../../decks/decks.ts';
import { own } from '../../lib/records.ts';
import { QuizPicture } from '../../match/QuizPicture.tsx';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './trivia.pictures.json';

/** The picture chosen for a built-in deck, or else the deck's own first one. It is `1em` square. */
export function DeckPicture({ id, cover }: Pick<DeckListing, 'id' | 'cover'>): VNode {
  const chosen = own(pictures, id);
  if (chosen || !cover) return <Picture src={chosen ?? pictures.other} />;
  return (
    <span class="picture" aria-hidden="true">
      <QuizPicture picture={cover} />
    </span>
  );
}
