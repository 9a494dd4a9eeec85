import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { locale } from '../../i18n/language.ts';
import { useObservable } from '../../lib/observable.ts';
import { settings } from '../../storage/settings.ts';
import { bestVoice } from './best-voice.ts';
import { script } from './script.ts';

const SLOWER_FOR_CHILDREN = 0.9;

/** Undefined where there is none, and until the browser has listed its voices. */
export function useVoice(): SpeechSynthesisVoice | undefined {
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => {
    const speech = window.speechSynthesis as SpeechSynthesis | undefined;
    if (!speech) return;
    const look = (): void => {
      const best = bestVoice(speech.getVoices(), locale);
      // Safari makes new objects each time; keeping the old one keeps a sentence from starting again.
      setVoice((old) => (old && old.name === best?.name ? old : best));
    };
    look();
    // Older Safari has no such event, and no need of it.
    speech.addEventListener?.('voiceschanged', look);
    return () => speech.removeEventListener?.('voiceschanged', look);
  }, []);
  return voice;
}

function say(sentence: string, voice: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(sentence);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: SLOWER_FOR_CHILDREN }));
}

let isUnlocked = false;

/** Call it inside a tap: iOS drops all speech until it has been asked for some in one. */
export function unlockSpeech(voice: SpeechSynthesisVoice): void {
  if (isUnlocked || settings.get().muted) return;
  isUnlocked = true;
  say('', voice);
}

/** Returns the function that stops it. Hiding the page stops it too. */
function speak(sentences: string[], voice: SpeechSynthesisVoice): () => void {
  speechSynthesis.cancel();
  for (const sentence of sentences.filter(Boolean)) say(sentence, voice);
  const stop = (): void => {
    document.removeEventListener('visibilitychange', stop);
    speechSynthesis.cancel();
  };
  document.addEventListener('visibilitychange', stop);
  return stop;
}

/** Reads the `script` aloud for as long as it is rendered, unless the app is muted. */
export function Voice(): null {
  const voice = useVoice();
  const sentences = useObservable(script);
  const { muted } = useObservable(settings);

  useLayoutEffect(() => {
    if (!voice) return;
    const stop = new AbortController();
    for (const type of ['click', 'keydown'])
      addEventListener(type, () => unlockSpeech(voice), { signal: stop.signal });
    return () => stop.abort();
  }, [voice]);

  useLayoutEffect(
    () => (voice && !muted && !document.hidden && sentences.length > 0 ? speak(sentences, voice) : undefined),
    [voice, muted, sentences],
  );
  return null;
}
