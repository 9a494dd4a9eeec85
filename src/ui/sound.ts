import { settings } from '../storage/settings.ts';

/** One soft note. Times are in seconds; `noise` is a burst of hiss around the pitch. */
export type Note = [start: number, length: number, hertz: number, voice?: OscillatorType | 'noise'];
export type Sound = Note[];

const VOLUME = 0.16;

/** A sound this late no longer belongs to what is on screen. */
const STALE_MS = 1500;

/** A running context's clock moves every few milliseconds. This long at a standstill, it is frozen. */
const FROZEN_MS = 300;
const WATCH_EVERY_MS = 200;

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** The context's clock, and when it was last seen to move or had no reason to. */
let clock = { time: 0, wellAt: 0 };

function trustClock(): void {
  clock = { time: context?.currentTime ?? 0, wellAt: performance.now() };
}

/** Also runs between taps: a tap alone would see that the clock had moved since the last, but not that it had stopped. */
function watchClock(): void {
  if (context?.state !== 'running' || context.currentTime !== clock.time) trustClock();
}

/** After a call or a locked screen, iOS leaves a context `interrupted`, or `running` with a frozen clock, for good. */
function isDead({ state }: AudioContext): boolean {
  watchClock();
  return state === 'running' ? performance.now() - clock.wellAt > FROZEN_MS : state !== 'suspended';
}

/** Called on taps and keys: browsers start or resume audio only then. No audio is no error. */
function wake(): void {
  if (settings.get().muted) return;
  try {
    if (context && isDead(context)) {
      context.close().catch(() => {});
      context = undefined;
    }
    if (context?.state === 'running') return;
    context ??= new AudioContext();
    context.onstatechange = trustClock;
    trustClock();
    context.resume().catch(() => {});
  } catch {
    context = undefined;
  }
}

/** Returns the function that stops listening. */
export function wakeSoundOnInput(): () => void {
  const stop = new AbortController();
  for (const type of ['click', 'pointerup', 'keydown']) {
    addEventListener(type, wake, { capture: true, signal: stop.signal });
  }
  const watching = setInterval(watchClock, WATCH_EVERY_MS);
  return () => {
    stop.abort();
    clearInterval(watching);
  };
}

function sourceFor(
  audio: AudioContext,
  [, , hertz, voice = 'sine']: Note,
): [AudioScheduledSourceNode, AudioNode] {
  if (voice !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: voice, frequency: hertz });
    return [oscillator, oscillator];
  }
  if (!hiss) {
    hiss = new AudioBuffer({ length: 8192, sampleRate: audio.sampleRate });
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 4 - 2),
      0,
    );
  }
  const burst = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  return [burst, burst.connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency: hertz, Q: 2 }))];
}

function sound(audio: AudioContext, note: Note): void {
  const start = audio.currentTime + note[0];
  const end = start + note[1];
  const [source, output] = sourceFor(audio, note);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  output.connect(envelope).connect(audio.destination);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

/** Plays after the next paint, so that a tap is never slowed by its own sound. */
export function play(notes: Sound): void {
  const audio = context;
  if (!audio || settings.get().muted) return;
  const askedAt = performance.now();
  const start = (): void => {
    if (performance.now() - askedAt < STALE_MS) notes.forEach((note) => sound(audio, note));
  };
  // The tap that woke the context is heard too, as soon as it is running.
  requestAnimationFrame(() => setTimeout(() => audio.resume().then(start, () => {})));
}
