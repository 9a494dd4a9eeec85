export type CameraProblem = 'insecure' | 'denied' | 'missing' | 'failed';

export interface CameraListener {
  onStart: () => void;
  /** Called for every picture that holds a code, so mostly with the same text as before. */
  onCode: (text: string) => void;
  onProblem: (problem: CameraProblem) => void;
}

/** More pixels would be slower to search, and no code here needs them. */
const REAR_CAMERA = { video: { facingMode: 'environment', width: 1280, height: 720 } };
/** Between one search and the next, so that the page stays quick to the touch. */
const REST_MS = 20;

function problemFor(error: unknown): CameraProblem {
  if (!isSecureContext) return 'insecure';
  const { name } = Object(error) as Error;
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'denied';
  return name === 'NotFoundError' || name === 'NotSupportedError' || !navigator.mediaDevices
    ? 'missing'
    : 'failed';
}

/** Shows the rear camera in a video element, and reads codes from it until the signal aborts. */
export async function watchCamera(
  videoElement: () => HTMLVideoElement | null,
  { onStart, onCode, onProblem }: CameraListener,
  signal: AbortSignal,
): Promise<void> {
  try {
    const { codeReader } = await import('./code-reader.ts');
    if (signal.aborted) return;
    const stream = await navigator.mediaDevices.getUserMedia(REAR_CAMERA);
    const stop = (): void => stream.getTracks().forEach((track) => track.stop());
    const video = videoElement();
    // Permission may be given long after the person has left.
    if (signal.aborted || !video) return stop();
    signal.addEventListener('abort', stop);

    video.srcObject = stream;
    await video.play();
    onStart();
    const readCode = codeReader(video);
    while (stream.active && !signal.aborted) {
      const text = readCode();
      if (text !== undefined) onCode(text);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    // It was unplugged, or another app took it.
    if (!signal.aborted) onProblem('failed');
  } catch (error) {
    if (!signal.aborted) onProblem(problemFor(error));
  }
}
