import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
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

const LISTENS_EVERY_MS = 100;

/**
 * Reads the `script` aloud for as long as it is rendered, unless the app is muted or hidden. Words that a tap brings
 * cut in. Any others, such as the computer's moves, wait for a silence, and only the latest are then said.
 */
export function Voice(): null {
  const voice = useVoice();
  const sentences = useObservable(script);
  const { muted } = useObservable(settings);
  const isInTap = useRef(false);
  const lastSaid = useRef<string[]>([]);

  useLayoutEffect(() => {
    if (!voice || muted) return;
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const onTap = (): void => {
      isInTap.current = true;
      setTimeout(() => (isInTap.current = false));
      unlockSpeech(voice);
    };
    for (const type of ['click', 'keydown']) addEventListener(type, onTap, options);
    addEventListener('visibilitychange', () => speechSynthesis.cancel(), options);
    return () => {
      stop.abort();
      speechSynthesis.cancel();
    };
  }, [voice, muted]);

  useLayoutEffect(() => {
    if (!voice || muted) return;
    const speak = (some: string[]): void => {
      speechSynthesis.cancel();
      lastSaid.current = sentences;
      if (!document.hidden) for (const sentence of some.filter(Boolean)) say(sentence, voice);
    };
    if (isInTap.current || sentences.length === 0 || !speechSynthesis.speaking) return speak(sentences);
    // An utterance's `end` event is not always sent.
    const timer = setInterval(() => {
      if (speechSynthesis.speaking) return;
      clearInterval(timer);
      speak(sentences.filter((sentence) => !lastSaid.current.includes(sentence)));
    }, LISTENS_EVERY_MS);
    return () => clearInterval(timer);
  }, [voice, muted, sentences]);
  return null;
}
