import { useEffect, useState } from 'preact/hooks';
import { language, varietyOf } from '../../i18n/language.ts';
import { observable } from '../../lib/observable.ts';
import { settings } from '../../storage/settings.ts';
import { bestVoice } from './best-voice.ts';

const SLOWER_FOR_CHILDREN = 0.9;

/** Raise it to have the script said again. */
export const repeats = observable(0);

/** Empty until the browser has listed them. */
export function useVoices(): SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>([]);
  useEffect(() => {
    const speech = window.speechSynthesis as SpeechSynthesis | undefined;
    if (!speech) return;
    const look = (): void => setVoices([...speech.getVoices()]);
    look();
    // Older Safari has no such event, and no need of it.
    speech.addEventListener?.('voiceschanged', look);
    return () => speech.removeEventListener?.('voiceschanged', look);
  }, []);
  return voices;
}

/** For the app's language unless another is named. Where no variety is named, the device's own is preferred. */
export function voiceFor(
  voices: SpeechSynthesisVoice[],
  tag = language.get(),
): SpeechSynthesisVoice | undefined {
  return bestVoice(voices, varietyOf(tag));
}

export function say(sentence: string, voice: SpeechSynthesisVoice): void {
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
