import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { finderOf, statusOf, type MemoryState } from '../../../machines/memory/rules.ts';
import { cellAfterKey } from '../../ui/input/keys.ts';
import { CardButton } from './CardButton.tsx';
import { layOut, MOST_OBLONG_PHOTO, type Size } from './layout.ts';
import { LEVEL_ACCENTS } from './LevelPicture.tsx';
import { t } from './text.ts';
import { useImages } from './useImages.ts';

export function Cards({ state, onFlip }: { state: MemoryState; onFlip: (index: number) => void }): VNode {
  const { cards, options, seats, found } = state;
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  const images = useImages(options.deck);
  const [cursor, setCursor] = useState(0);
  const layout = layOut(cards.length, room, options.deck && MOST_OBLONG_PHOTO);
  const { columns, rows, card: size, gap, margin, fits } = layout;
  // A pair that was found before a reload has had its sparks.
  const [foundBefore] = useState(found.length);
  const latest = found.slice(foundBefore).at(-1);

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => setRoom(element.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  function moveFocus(event: KeyboardEvent): void {
    const buttons: HTMLElement[] = [...(box.current?.querySelectorAll('button') ?? [])];
    const cell = cellAfterKey(
      event.key,
      buttons.indexOf(event.target as HTMLElement),
      columns,
      columns * rows,
    );
    if (cell === undefined) return;
    const next = Math.min(cell, cards.length - 1);
    event.preventDefault();
    setCursor(next);
    buttons[next]?.focus();
  }

  return (
    <div
      ref={box}
      class={fits ? 'memory-mat' : 'memory-mat scrolls'}
      data-accent={LEVEL_ACCENTS[options.level]}
      style={{ '--margin': `${margin}px` }}
    >
      <div
        class="memory-cards"
        role="group"
        dir="ltr"
        data-repeats
        aria-label={t('board')}
        style={{
          '--columns': columns,
          '--width': `${size.width}px`,
          '--height': `${size.height}px`,
          '--gap': `${gap}px`,
        }}
        onKeyDown={moveFocus}
        onContextMenu={(event) => event.preventDefault()}
      >
        {cards.map((card, index) => (
          <CardButton
            card={card}
            index={index}
            status={statusOf(state, index)}
            faces={options}
            images={images}
            finder={seats.length > 1 ? seats[finderOf(state, index) ?? -1]?.avatar : undefined}
            isCursor={index === cursor}
            sparkles={card.value === latest?.value}
            onFlip={onFlip}
          />
        ))}
      </div>
    </div>
  );
}
