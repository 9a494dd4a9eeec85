import type { VNode } from 'preact';
import type { Card, Faces, Theme } from '../../../machines/memory/cards.ts';
import { at } from '../../../machines/shared/list.ts';
import { Die } from '../../ui/Die.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { nameOf, pictureOf } from './faces.ts';
import pictures from './built-in.pictures.json';
import { isBuiltInTheme, listingOf, USUAL_THEME, type ThemeListing } from './themes.ts';

const DeckPicture = lazy(async () => (await import('./with-decks.ts')).DeckPicture);

interface FaceProps {
  card: Card;
  faces: Faces;
  images?: Record<string, string>;
}

/** What is drawn on a card. It fits `1em` square. */
export function Face({ card, faces, images }: FaceProps): VNode {
  if (faces.deck) return <DeckPicture picture={at(faces.deck.pictures, card.value)} images={images} />;
  if (card.kind === 'picture') return <Picture src={pictures[pictureOf(card, faces.theme)]} />;
  return (
    <span class={`memory-${card.kind}`} aria-hidden="true">
      {card.kind === 'dice' ? card.parts.map((face) => <Die face={face} decorative />) : nameOf(card, faces)}
    </span>
  );
}

const SAMPLES: Partial<Record<Theme, Card>> = {
  dice: { kind: 'dice', value: 5, parts: [5] },
  times: { kind: 'times', value: 12, parts: [3, 4] },
};

const sampleOf = (theme: Theme): Card => SAMPLES[theme] ?? { kind: 'picture', value: 0, parts: [] };

export function ThemePicture({ theme: { id, cover } }: { theme: ThemeListing }): VNode {
  return (
    <span class="memory-theme">
      {isBuiltInTheme(id) && <Face card={sampleOf(id)} faces={{ theme: id }} />}
      {cover && <DeckPicture picture={cover} />}
    </span>
  );
}

/** A card for the setup and the help: face up on one of a theme's pictures, or face down. */
export function SampleCard({
  theme = listingOf({ theme: USUAL_THEME }),
  isUp,
}: {
  theme?: ThemeListing;
  isUp?: boolean;
}): VNode {
  return (
    <span class="memory-sample">
      {isUp ? (
        <span class="memory-front">
          <ThemePicture theme={theme} />
        </span>
      ) : (
        <span class="memory-back" />
      )}
    </span>
  );
}
