import { useLayoutEffect, useRef } from 'preact/hooks';
import { useObservable } from '../../lib/useObservable.ts';
import { settings } from '../../storage/settings.ts';
import { script, type Line } from './script.ts';
import { repeats, say, unlockSpeech, useVoices, voiceFor } from './voices.ts';

const LISTENS_EVERY_MS = 100;

/**
 * Reads the `script` aloud for as long as it is rendered, unless the app is muted or hidden. Words that a tap brings
 * cut in. Any others, such as the computer's moves, wait for a silence, and only the latest are then said.
 * Words in a language that the device has no voice for are left unsaid.
 */
export function Voice(): null {
  const voices = useVoices();
  const sentences = useObservable(script);
  const repeated = useObservable(repeats);
  const { muted } = useObservable(settings);
  const isInTap = useRef(false);
  const lastSaid = useRef<Line[]>([]);
  const anyVoice = voices.find(({ localService }) => localService);
  const voiceOf = (line: Line): SpeechSynthesisVoice | undefined =>
    voiceFor(voices, typeof line === 'string' ? undefined : line.language);
  // By name, since Safari makes new objects each time, and those must not start a sentence again.
  const speakers = sentences.map((line) => voiceOf(line)?.name).join();

  useLayoutEffect(() => {
    if (!anyVoice || muted) return;
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const onTap = (): void => {
      isInTap.current = true;
      setTimeout(() => (isInTap.current = false));
      unlockSpeech(anyVoice);
    };
    for (const type of ['click', 'keydown']) addEventListener(type, onTap, options);
    addEventListener('visibilitychange', () => speechSynthesis.cancel(), options);
    return () => {
      stop.abort();
      speechSynthesis.cancel();
    };
  }, [anyVoice?.name, muted]);

  useLayoutEffect(() => {
    if (!anyVoice || muted) return;
    const speak = (some: Line[]): void => {
      speechSynthesis.cancel();
      lastSaid.current = sentences;
      for (const line of document.hidden ? [] : some.filter(Boolean)) {
        const speaker = voiceOf(line);
        if (speaker) say(typeof line === 'string' ? line : line.text, speaker);
      }
    };
    if (isInTap.current || sentences.length === 0 || !speechSynthesis.speaking) return speak(sentences);
    // An utterance's `end` event is not always sent.
    const timer = setInterval(() => {
      if (speechSynthesis.speaking) return;
      clearInterval(timer);
      speak(sentences.filter((sentence) => !lastSaid.current.includes(sentence)));
    }, LISTENS_EVERY_MS);
    return () => clearInterval(timer);
  }, [speakers, muted, sentences, repeated]);
  return null;
}
