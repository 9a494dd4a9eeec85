import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useChoices } from '../../match/useChoices.ts';
import { useObservable } from '../../lib/observable.ts';
import type { Profile } from '../../storage/schema.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { choicesSchema } from './choices.ts';
import { speak, useVoice } from './speech.ts';
import { t } from './text.ts';

const speechIcon = 'M4 4h16v12h-8l-5 4.5V16H4zM8.5 9v2M12 7.5v5M15.5 9v2';

/** While it is on, it says `sentences` each time they change. Mute silences it, and turning it on unmutes. */
export function ReadAloud({
  player,
  sentences,
}: {
  player: Profile;
  sentences: string[];
}): VNode | undefined {
  const voice = useVoice();
  const [{ readsAloud }, choose] = useChoices(player, 'trivia', choicesSchema);
  const { muted } = useObservable(settings);
  const isOn = readsAloud && !muted;
  useLayoutEffect(
    () => (isOn && voice ? speak(sentences, voice) : undefined),
    [isOn, voice, sentences.join()],
  );

  const toggle = (): void => {
    if (muted) changeSettings({ muted: false });
    choose({ readsAloud: !isOn });
  };
  return (
    voice && (
      <Button
        kind="round"
        class="trivia-speak"
        icon={speechIcon}
        label={t('readAloud')}
        pressed={isOn}
        onClick={toggle}
      />
    )
  );
}
