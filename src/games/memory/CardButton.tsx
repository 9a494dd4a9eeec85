import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Card, Faces } from '../../../machines/memory/cards.ts';
import type { CardStatus } from '../../../machines/memory/rules.ts';
import { range } from '../../../machines/shared/list.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { checkIcon } from '../../ui/icons.ts';
import { Face } from './Face.tsx';
import { nameOf } from './faces.ts';
import { t } from './text.ts';

const SPARKS = 8;

interface CardButtonProps {
  card: Card;
  index: number;
  status: CardStatus;
  faces: Faces;
  images?: Record<string, string>;
  /** The avatar of whoever found its pair, where two are playing. */
  finder?: string;
  /** It is the one in the tab order. */
  isCursor: boolean;
  sparkles: boolean;
  onFlip: (index: number) => void;
}

/** Redrawn only when it changes, so a tap costs the same at every level. */
export function CardButton(props: CardButtonProps): VNode {
  const { card, index, status, faces, images, finder, isCursor, sparkles, onFlip } = props;
  return useMemo(
    () => (
      <button
        type="button"
        class={`memory-card ${status}`}
        aria-label={t(`card.${status}`, { number: index + 1, name: nameOf(card, faces) })}
        tabIndex={isCursor ? 0 : -1}
        data-next-step={isCursor || undefined}
        onClick={() => onFlip(index)}
      >
        {/* A face is in the page only while it is up, so there is nothing to peek at. */}
        {status === 'down' ? (
          <span key="back" class="memory-back" />
        ) : (
          <span key="front" class="memory-front">
            <Face card={card} faces={faces} images={images} />
          </span>
        )}
        {status === 'matched' && (
          <span class="memory-badge">{finder ? <Avatar avatar={finder} /> : <Icon path={checkIcon} />}</span>
        )}
        {sparkles &&
          range(SPARKS).map((spark) => (
            <i class="memory-spark" style={{ '--way': `${spark / SPARKS}turn` }} />
          ))}
      </button>
    ),
    Object.values(props),
  );
}
