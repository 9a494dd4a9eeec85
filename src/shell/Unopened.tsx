import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { useObservable } from '../lib/useObservable.ts';
import { storedGreeting, type Greeting } from '../room/greeting.ts';
import { retryStorage, storageHealth, write } from '../storage/database.ts';
import { blankProfile, refreshProfiles, stopExpectingProfiles } from '../storage/profiles.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { againIcon } from '../ui/icons.ts';
import english from './messages/unopened.en.json' with { type: 'json' };
import './unopened.css';

const t = catalogue(english);

/** The player of the last visit stands in for their own row, which is left as it is if the database opens later. */
async function playInMemory(player: Greeting | undefined): Promise<void> {
  if (player) {
    const standIn = { ...blankProfile(player.id), ...player };
    await write(async (tables) => {
      if (!(await tables.get('profiles', player.id))) tables.put('profiles', player.id, standIn);
    });
  }
  await stopExpectingProfiles();
}

/** In place of any screen, when the device has players and the database will not open. */
export function Unopened(): VNode {
  const isOutdated = useObservable(storageHealth) === 'outdated';
  const [attempt, setAttempt] = useState<'trying' | 'failed'>();
  const player = storedGreeting();

  async function tryAgain(): Promise<void> {
    setAttempt('trying');
    await retryStorage();
    await refreshProfiles();
    setAttempt('failed');
  }

  return (
    <main class="rescue unopened">
      {player && <Avatar avatar={player.avatar} />}
      <div role="alert" class="stack">
        <h1>{t('title')}</h1>
        <p>{t(isOutdated ? 'outdated' : 'failing')}</p>
      </div>
      <Button kind="primary" icon={againIcon} disabled={attempt === 'trying'} onClick={() => void tryAgain()}>
        {t('tryAgain')}
      </Button>
      <Button onClick={() => void playInMemory(player)}>{t('goOn')}</Button>
      <p class="unopened-outcome" aria-live="polite">
        {attempt === 'failed' && t('stillFailing')}
      </p>
    </main>
  );
}
