import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RestoreInput } from '../backup/RestoreInput.tsx';
import { readsAloud } from '../match/reads-aloud.ts';
import { useAsksWho } from '../profiles/shared-tablet.ts';
import { Welcome } from '../profiles/Welcome.tsx';
import { language } from '../i18n/language.ts';
import { useObservable } from '../lib/useObservable.ts';
import { areProfilesUnread, currentPlayer, profiles } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from '../ui/Button.tsx';
import { lazy, optional } from '../ui/lazy.tsx';
import { Toaster } from '../ui/Toast.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { lastGreeting, rememberGreeting } from '../room/greeting.ts';
import { Home } from '../room/Home.tsx';
import { LanguageSelect } from './LanguageSelect.tsx';
import { Notices } from './Notices.tsx';
import { OpeningNotice } from './OpeningNotice.tsx';
import { Rescue } from './Rescue.tsx';
import { HomeTasks, HomeToys, route, SCREENS, type ScreenLoader } from './routes.tsx';
import { SmallPrint } from './SmallPrint.tsx';
import { t } from './text.ts';
import { TILES } from './tiles.ts';

const FirstRestore = lazy(async () => (await import('./FirstRestore.tsx')).FirstRestore);
const FirstScan = lazy(async () => (await import('./scan.tsx')).FirstScan);
const WhoIsPlaying = lazy(async () => (await import('./players.tsx')).WhoIsPlaying);
const Voice = optional(async () => (await import('../ui/voice/speech.ts')).Voice);
const Unopened = lazy(async () => (await import('./Unopened.tsx')).Unopened);

interface LazyScreenProps {
  load: ScreenLoader;
  player?: Profile;
  /** It does not start afresh for another player. A scan that joins two namesakes may change the player's id. */
  survivesPlayerChange: boolean;
}

function LazyScreen({ load, player, survivesPlayerChange }: LazyScreenProps): VNode | undefined {
  // The download starts at once, while the players are still being read.
  const Screen = useLoaded(load);
  return Screen && player && <Screen key={survivesPlayerChange || player.id} player={player} />;
}

/** For a device whose players are on another. */
function OtherWaysIn(): VNode {
  const [isScanning, setScanning] = useState(false);
  return (
    <div class="ways-in">
      <RestoreInput>{(file) => <FirstRestore key={file} file={file} />}</RestoreInput>
      <Button onClick={() => setScanning(true)}>{t('scan')}</Button>
      {isScanning && <FirstScan onClose={() => setScanning(false)} />}
    </div>
  );
}

export function App(): VNode {
  // Drawing this again draws everything again, in the new words.
  const tag = useObservable(language);
  const word = useObservable(route);
  const everyone = useObservable(profiles);
  const isUnread = useObservable(areProfilesUnread);
  const { playerId } = useObservable(settings);
  const player = currentPlayer();
  const isFirstVisit = everyone?.length === 0;
  const showsWelcome = isFirstVisit || (!everyone && !playerId && !isUnread);
  const load = isFirstVisit ? undefined : SCREENS.get(word);
  const asksWho = useAsksWho(word);
  const isGame = load && !isUnread && !asksWho && TILES.some(({ id }) => id === word);

  useLayoutEffect(() => {
    // The current player may have been deleted, or restored from a backup.
    if (everyone && playerId !== (player?.id ?? null)) changeSettings({ playerId: player?.id ?? null });
    if (everyone) rememberGreeting(player);
  }, [everyone, playerId]);

  useLayoutEffect(() => {
    if (everyone) scrollTo(0, 0);
  }, [word, asksWho]);

  return (
    <div class={isGame ? 'screen filled' : 'screen'}>
      {!showsWelcome && <OpeningNotice />}
      <Notices saysWhyNotKept={!isUnread} />
      <Toaster />
      <Rescue key={word}>
        {isUnread ? (
          <Unopened />
        ) : asksWho ? (
          <WhoIsPlaying />
        ) : load ? (
          // A game keeps some of its words from one move to the next, so it opens afresh in another language.
          <LazyScreen
            key={isGame && tag}
            load={load}
            player={player}
            survivesPlayerChange={word === 'scan'}
          />
        ) : (
          <Home
            player={everyone ? player : lastGreeting(playerId)}
            tiles={TILES}
            Toys={HomeToys}
            tasks={player && <HomeTasks key={player.id} player={player} />}
          >
            <SmallPrint />
          </Home>
        )}
      </Rescue>
      {showsWelcome && (
        <Rescue>
          <Welcome isNeeded={isFirstVisit} notice={<OpeningNotice />} languages={<LanguageSelect />}>
            <OtherWaysIn />
          </Welcome>
        </Rescue>
      )}
      {player && readsAloud(player) && <Voice />}
    </div>
  );
}
