import type { VNode } from 'preact';
import { useObservable } from '../lib/useObservable.ts';
import { changeProfile } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from '../ui/Button.tsx';
import { repeats, unlockSpeech, useVoices, voiceFor } from '../ui/voice/voices.ts';
import { readsAloud } from './reads-aloud.ts';
import { t } from './text.ts';

const speechIcon = 'M4 4h16v12h-8l-5 4.5V16H4zM8.5 9v2M12 7.5v5M15.5 9v2';
const earIcon = 'M6 9a6 6 0 0 1 12 0c0 5-5 5-5 9a3.4 3.4 0 0 1-6.7.7M10 9.5a2 2 0 0 1 4 0c0 2-2.5 1.5-3 4';

interface Listener {
  player: Profile;
  /** Of the questions, where that may not be the app's. */
  language?: string;
}

/** Undefined where the device has no voice for the language. Turning it on unmutes. */
export function useReadAloud({
  player,
  language,
}: Listener): { isOn: boolean; toggle: () => void } | undefined {
  const voice = voiceFor(useVoices(), language);
  const { muted } = useObservable(settings);
  if (!voice) return;

  const isOn = readsAloud(player) && !muted;
  const toggle = (): void => {
    if (muted) changeSettings({ muted: false });
    unlockSpeech(voice);
    void changeProfile(player.id, () => ({ readsAloud: !isOn }));
  };
  return { isOn, toggle };
}

/** For a `Table`'s score row. */
export function ReadAloudButton(listener: Listener): VNode | undefined {
  const voice = useReadAloud(listener);
  return (
    voice && (
      <Button
        kind="round"
        class="read-aloud"
        icon={speechIcon}
        label={t('readAloud')}
        pressed={voice.isOn}
        onClick={voice.toggle}
      />
    )
  );
}

/** For a `Table`'s actions, while there is a voice to say the question again. */
export function SayAgain(listener: Listener): VNode | undefined {
  if (!useReadAloud(listener)?.isOn) return;
  return (
    <Button kind="side" icon={earIcon} onClick={() => repeats.set(repeats.get() + 1)}>
      {t('sayAgain')}
    </Button>
  );
}
