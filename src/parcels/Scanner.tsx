import { useMachine } from '@xstate/react';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { againIcon } from '../ui/icons.ts';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { shareArrived } from './collection.ts';
import { cameraIcon } from './icons.ts';
import type { Opener } from './parcel.ts';
import { PasteForm } from './PasteForm.tsx';
import { describeProblem } from './problem-text.ts';
import type { ParcelForCode } from './receive.ts';
import { Refusal } from './Refusal.tsx';
import { scanMachine } from './scan-machine.ts';
import { t } from './text.ts';
import './parcels.css';

interface ScannerProps {
  /** Takes the camera's place once a parcel has arrived. */
  Opener: Opener;
  /** Is asked about typed text that is not a link. */
  parcelForCode: ParcelForCode;
}

/** Every way that a parcel can arrive, as the contents of a page or a dialog. */
export function Scanner({ Opener, parcelForCode }: ScannerProps): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const [state, send] = useMachine(scanMachine, {
    input: { videoElement: () => video.current, parcelForCode },
  });
  const { parcel, problem, source, collection, cameraProblem, arrivals, typedCode = '' } = state.context;
  const close = (): void => send({ type: 'CLOSE' });

  if (parcel) return <Opener key={arrivals} parcel={parcel} onClose={close} />;
  if (problem && state.matches('refused'))
    return <Refusal onClose={close}>{describeProblem(problem)}</Refusal>;

  const alert = problem && <p role="alert">{describeProblem(problem)}</p>;
  const isWatching = state.matches({ scanning: { camera: 'watching' } });
  const arrived = collection && shareArrived(collection);

  return (
    <div class={cameraProblem ? 'stack' : 'parcel-panes'}>
      {!cameraProblem && (
        <div class="parcel-viewfinder">
          <video ref={video} muted playsInline aria-hidden />
        </div>
      )}
      <div class="stack">
        <div class="parcel-status">
          <p aria-live="polite" class={arrived && !cameraProblem ? 'unseen' : undefined}>
            {cameraProblem ? t(`camera.${cameraProblem}`) : t(isWatching ? 'scan.point' : 'scan.starting')}
          </p>
          {arrived && <ProgressBar label={t('scan.arrived', { share: arrived })} done={arrived} />}
        </div>
        {source === 'camera' && alert}
        {problem === 'mixedUp' && (
          <Button icon={againIcon} onClick={() => send({ type: 'START_OVER' })}>
            {t('scan.startOver')}
          </Button>
        )}
        <PasteForm initial={typedCode} onText={(text) => send({ type: 'PASTE', text })} />
        {source === 'form' && alert}
        <FileButton
          label={t('scan.file')}
          onFiles={([file]) => file && send({ type: 'CHOOSE_FILE', file })}
        />
        {(cameraProblem === 'denied' || cameraProblem === 'failed') && (
          <Button icon={cameraIcon} onClick={() => send({ type: 'RETRY' })}>
            {t('scan.retry')}
          </Button>
        )}
      </div>
    </div>
  );
}
