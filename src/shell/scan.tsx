import type { VNode } from 'preact';
import type { OpenerProps } from '../parcels/parcel.ts';
import { Scanner } from '../parcels/Scanner.tsx';
import { t } from '../parcels/text.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';

function PlainOpener({ parcel, onClose }: OpenerProps): VNode {
  return (
    <section class="card" data-parcel={parcel.kind}>
      <h2>{parcel.kind}</h2>
      <Button onClick={onClose}>{t('scan.back')}</Button>
    </section>
  );
}

export function Screen(): VNode {
  return (
    <Page title={t('scan.title')} accent="sky">
      <Scanner Opener={PlainOpener} parcelForCode={() => undefined} />
    </Page>
  );
}
