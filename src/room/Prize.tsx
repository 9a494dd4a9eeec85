import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameId } from '../../machines/shared/game.ts';
import { at } from '../../machines/shared/list.ts';
import { sentences } from '../i18n/format.ts';
import { isolated } from '../i18n/isolate.ts';
import { useStored } from '../storage/useStored.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { play } from '../ui/sound.ts';
import { script, useSpoken } from '../ui/voice/script.ts';
import { useStandings } from './collection.ts';
import { MovingToy } from './MovingToy.tsx';
import { arrivals, readNewToys, type NewToy } from './new-toys.ts';
import './prize.css';
import { t as roomText } from './text.ts';
import { MOVE_SOUNDS } from './toy-sounds.ts';
import { t } from './toy-text.ts';
import type { GameToy } from './toy.ts';
import { Unwrapping } from './Unwrapping.tsx';

/** Time for a parcel to open, and for its label to be read. */
const NEXT_PARCEL_MS = 5000;

export interface PrizeProps {
  profileId: string;
  game: GameId;
}

/** What an ending has in the place that it keeps for toys: the new ones, or else the way to the toy box. */
export function Prize({ profileId, game, toys }: PrizeProps & { toys: GameToy[] }): VNode | undefined {
  const found = useStored([], (tables) => readNewToys(tables, profileId, game, toys), []);
  if (!found) return undefined;
  return found.length > 0 ? <Parcels newToys={found} /> : <ToyBoxLink profileId={profileId} toys={toys} />;
}

function ToyBoxLink({ profileId, toys }: { profileId: string; toys: GameToy[] }): VNode | undefined {
  const count = useStandings(profileId, toys)?.filter(({ isEarned }) => isEarned).length;
  if (count === undefined) return undefined;
  return (
    <a class="button prize-link" href="#/toys" aria-live="off">
      <span class="picture toy-box-picture" />
      <span>
        {roomText('toyBox')} <small>{t('count', { count })}</small>
      </span>
    </a>
  );
}

function announcement({ toy, owner, isSharedMatch }: NewToy): string {
  const [name, reason] = [isolated(owner.name), toy.goal.words('why')];
  return sentences(
    t(isSharedMatch ? 'prize.saidOwned' : 'prize.said', { name, toy: toy.name(), reason }),
    toy.avatar && t('prize.avatar'),
  );
}

/** One at a time. Each opens by itself in its turn, until the child takes over by tapping. */
function Parcels({ newToys }: { newToys: NewToy[] }): VNode {
  const [place, setPlace] = useState(0);
  const [taps, setTaps] = useState(0);
  const [verdict] = useState(script.get());
  const { toy, owner, isSharedMatch } = at(newToys, place);
  const count = newToys.length;
  const isWrapped = taps === 0 && !toy.isQuiet;
  const stage = useRef<HTMLElement>(null);
  useSpoken(() => [...verdict, ...newToys.map(announcement)]);

  useEffect(() => newToys.forEach((newToy) => arrivals.add(newToy)), []);
  useEffect(() => {
    if (taps > 0 || place === count - 1) return;
    const timer = setTimeout(() => setPlace(place + 1), NEXT_PARCEL_MS);
    return () => clearTimeout(timer);
  }, [place, taps]);

  function tap(): void {
    const next = (place + 1) % count;
    play(MOVE_SOUNDS[at(newToys, next).toy.move]);
    setTaps(taps + 1);
    setPlace(next);
  }

  return (
    <>
      <span class="unseen">{sentences(...newToys.map(announcement))}</span>
      <div class="parcels" data-accent="gold" aria-live="off" aria-hidden="true">
        <span key={place} class={isWrapped ? 'parcel is-wrapped' : 'parcel'}>
          <span ref={stage} class="parcel-stage">
            <MovingToy toy={toy} taps={taps} />
            {isSharedMatch && <Avatar avatar={owner.avatar} />}
          </span>
          <span class="parcel-label">
            <b class="clipped">
              {isSharedMatch ? t('prize.owned', { name: isolated(owner.name), toy: toy.name() }) : toy.name()}
            </b>
            <span>{toy.goal.words('why')}</span>
          </span>
        </span>
        <span class="parcel-tag">
          {count > 1 ? t('prize.place', { place: place + 1, count }) : t('prize.new')}
        </span>
      </div>
      {isWrapped && <Unwrapping key={place} toy={toy} landing={stage} />}
      <button
        type="button"
        class="parcel-button"
        aria-label={count > 1 ? t('prize.another') : toy.name()}
        data-repeats
        onClick={tap}
      />
    </>
  );
}
