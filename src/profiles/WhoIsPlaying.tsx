import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useObservable } from '../lib/useObservable.ts';
import { areMany, currentPlayer, profiles } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { Button } from '../ui/Button.tsx';
import { lockIcon, plusIcon } from '../ui/icons.ts';
import { MuteButton } from '../ui/MuteButton.tsx';
import '../ui/page.css';
import { AToZPicker, TilePicker } from './Pickers.tsx';
import { playAs } from './play-as.ts';
import { t } from './players-text.ts';

const GATED_UNDER_FIVE = /^#\/?(settings|decks)\b/;

function goOnAs(chosen: Profile): void {
  // One tap on an older child must not open what a sum had shut. As from Players, it leads home.
  const skipsGate = currentPlayer()?.age === 'under-5' && chosen.age !== 'under-5';
  if (skipsGate && GATED_UNDER_FIVE.test(location.hash)) {
    addEventListener('hashchange', () => playAs(chosen), { once: true });
    location.replace('#/');
  } else playAs(chosen);
}

/** A shared tablet's question. It stands in for the screen at this address, which opens once it is answered. */
export function WhoIsPlaying(): VNode {
  const everyone = useObservable(profiles) ?? [];
  const Picker = areMany(everyone) ? AToZPicker : TilePicker;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <main class={areMany(everyone) ? 'page many-players' : 'page'}>
      <header class="bar">
        <h1 ref={heading} tabIndex={-1}>
          {t('players.title')}
        </h1>
        <MuteButton />
      </header>
      <div class="page-cards">
        <Picker everyone={everyone} onPick={goOnAs} />
        <div class="picker-foot">
          <Button href="#/players" icon={plusIcon}>
            {t('players.notHere')}
          </Button>
          <Button href="#/grown-ups" icon={lockIcon}>
            {t('grownUps.title')}
          </Button>
          <Button href="#/class" icon={lockIcon}>
            {t('family.class')}
          </Button>
        </div>
      </div>
    </main>
  );
}
