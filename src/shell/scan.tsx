import type { VNode } from 'preact';
import { Arrival } from '../backup/parcel/Arrival.tsx';
import type { OpenerProps } from '../parcels/parcel.ts';
import { Refusal } from '../parcels/Refusal.tsx';
import { Scanner } from '../parcels/Scanner.tsx';
import { t as parcelText } from '../parcels/text.ts';
import { currentPlayer } from '../storage/profiles.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Page } from '../ui/Page.tsx';
import { CARDS } from './cards.ts';
import { ChallengeOpener, parcelForCode } from './challenges.tsx';
import { t } from './pages/text.ts';

// The scanner knows no kind of parcel, so it is handed what opens them.

/** The first players take the dialog away, and a link left in the address would be opened again. */
const goHome = (): void => location.replace('#/');

function Opener({ parcel, onClose }: OpenerProps): VNode {
  const { kind, body } = parcel;
  const player = currentPlayer();
  if (kind !== 'challenge') {
    return (
      <Arrival
        parcel={{ kind, body }}
        cards={CARDS}
        onClose={onClose}
        onStored={player ? undefined : goHome}
      />
    );
  }
  if (player) return <ChallengeOpener parcel={parcel} onClose={onClose} player={player} />;
  return <Refusal onClose={onClose}>{t('scan.needsPlayer')}</Refusal>;
}

export function Screen(): VNode {
  return (
    <Page title={parcelText('scan.title')} accent="sky">
      <Scanner Opener={Opener} parcelForCode={parcelForCode} />
    </Page>
  );
}

/** For a new tablet, which has no player to open the screen as. */
export function FirstScan({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={parcelText('scan.title')} onClose={onClose}>
      <Scanner Opener={Opener} parcelForCode={parcelForCode} />
    </Dialog>
  );
}
