import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isRightToLeft } from '../i18n/language.ts';
import type { Profile } from '../storage/schema.ts';
import { cellAfterKey } from '../ui/input/keys.ts';
import { play, wakeSoundOnInput } from '../ui/sound.ts';
import { useSpoken } from '../ui/voice/script.ts';
import { isOnShow, useStandings } from './collection.ts';
import { MovingToy } from './MovingToy.tsx';
import { arrivals } from './new-toys.ts';
import { shelfLayout } from './shelf-layout.ts';
import './shelves.css';
import { t as roomText } from './text.ts';
import { MOVE_SOUNDS } from './toy-sounds.ts';
import { t } from './toy-text.ts';
import type { GameToy } from './toy.ts';

const NAME_SHOWN_MS = 2000;

export interface ShelvesProps {
  player: Pick<Profile, 'id' | 'toysOnShow'>;
  /** What stands there until a toy has been earned. */
  children: ComponentChildren;
}

/** The toys at home. Home itself draws the shelves, so nothing moves as they arrive. */
export function Shelves({ player, toys, children }: ShelvesProps & { toys: GameToy[] }): VNode | undefined {
  const earned = useStandings(player.id, toys)?.flatMap(({ toy, isEarned }) => (isEarned ? toy : []));
  if (!earned) return undefined;
  if (earned.length === 0) return <>{children}</>;
  const onShow = earned.filter((toy) => isOnShow(player, toy));
  return (
    <>
      <ToyList ownerId={player.id} toys={onShow} />
      {onShow.length === 0 && <p class="shelf-note">{t('allAway')}</p>}
    </>
  );
}

function mirrored(key: string): string {
  if (key === 'ArrowLeft') return 'ArrowRight';
  return key === 'ArrowRight' ? 'ArrowLeft' : key;
}

function ToyList({ ownerId, toys }: { ownerId: string; toys: GameToy[] }): VNode {
  const list = useRef<HTMLUListElement>(null);
  const [room, setRoom] = useState<{ shelves: number; width: number; height: number }>();
  const [focused, setFocused] = useState<GameToy>();
  const [taps, setTaps] = useState(new Map<GameToy, number>());
  const [named, setNamed] = useState<GameToy>();
  const [arrived] = useState(() => [...arrivals].filter(({ owner }) => owner.id === ownerId));
  useLayoutEffect(wakeSoundOnInput, []);
  useSpoken(() => (named ? [named.name()] : []));

  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const shelves = Number(getComputedStyle(element).getPropertyValue('--shelves'));
      setRoom({ shelves, width: element.clientWidth, height: element.offsetHeight });
    });
    observer.observe(element, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    list.current?.querySelector('.is-new')?.scrollIntoView({ block: 'nearest', inline: 'center' });
    for (const arrival of arrived) arrivals.delete(arrival);
  }, [room]);

  useEffect(() => {
    const timer = setTimeout(() => setNamed(undefined), NAME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [taps]);

  const layout = room && shelfLayout(toys.length, room.shelves, room.width, room.height);
  const tabStop = toys.find((toy) => toy === focused) ?? toys[0];

  function tap(toy: GameToy): void {
    play(MOVE_SOUNDS[toy.move]);
    setTaps(new Map(taps).set(toy, (taps.get(toy) ?? 0) + 1));
    setNamed(toy);
  }

  function moveFocus(event: KeyboardEvent, from: number): void {
    const key = isRightToLeft() ? mirrored(event.key) : event.key;
    const to = cellAfterKey(key, from, layout?.columns ?? 1, toys.length);
    if (to === undefined) return;
    event.preventDefault();
    list.current?.querySelectorAll('button')[to]?.focus();
  }

  return (
    <>
      <ul
        ref={list}
        class="toys"
        aria-label={roomText('toys')}
        data-repeats
        style={
          layout && {
            '--columns': layout.columns,
            '--place': `${layout.place}px`,
            '--height': `${room.height}px`,
          }
        }
      >
        {layout &&
          toys.map((toy, index) => (
            <li key={toy.id} class={arrived.some((arrival) => arrival.toy === toy) ? 'is-new' : undefined}>
              <button
                type="button"
                class={toy === named ? 'is-tapped' : undefined}
                aria-label={toy.name()}
                tabIndex={toy === tabStop ? 0 : -1}
                onFocus={() => setFocused(toy)}
                onKeyDown={(event) => moveFocus(event, index)}
                onClick={() => tap(toy)}
              >
                <MovingToy toy={toy} taps={taps.get(toy) ?? 0} />
              </button>
            </li>
          ))}
      </ul>
      {named && (
        <b key={named.id} class="toy-name" aria-hidden="true">
          {named.name()}
        </b>
      )}
    </>
  );
}
