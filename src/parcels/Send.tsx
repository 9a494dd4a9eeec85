import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { describeHandOver, handOver, offersSheetToo, type HandOver } from '../ui/files/hand-over.ts';
import { shareIcon } from '../ui/grown-up-icons.ts';
import { downloadIcon } from '../ui/icons.ts';
import { toast, Toaster } from '../ui/Toast.tsx';
import { fileOf } from './file.ts';
import { MAX_FILE_MB } from './limits.ts';
import { LinkOffer } from './LinkOffer.tsx';
import type { Parcel } from './parcel.ts';
import { QrCode } from './QrCode.tsx';
import { QrLoop } from './QrLoop.tsx';
import { t } from './text.ts';
import { useWakeLock } from './useWakeLock.ts';
import { waysToSend } from './ways.ts';
import './parcels.css';

interface SendProps {
  /** It is packed again whenever its body is another object. */
  parcel: Parcel;
  /** Fit for a file's name, and without an extension. */
  fileName: string;
}

/** The dialog is the caller's, and the oldest browsers have no `:has()` to style it by. */
const widenDialog = (contents: Element | null): void =>
  contents?.closest('dialog')?.classList.add('parcel-dialog');

/** Every way that a parcel can go, as the contents of a dialog. */
export function Send({ parcel, fileName }: SendProps): VNode {
  const { link, codes, file } = useMemo(
    () => ({ ...waysToSend(parcel, location.href), file: fileOf(parcel, fileName) }),
    [parcel.kind, parcel.body, fileName],
  );
  useWakeLock();
  if (!file) return <p role="alert">{t('send.tooLarge', { fileMb: MAX_FILE_MB })}</p>;

  const handFileOver = async (by: HandOver['by']): Promise<void> => {
    const handed = await handOver(file, by);
    if (handed) toast(describeHandOver(handed));
  };
  const [firstCode] = codes;
  const otherWays = (
    <>
      {link && <LinkOffer link={link} />}
      {!link && <p>{t(firstCode ? 'send.noLink' : 'send.onlyFile')}</p>}
      <div class="parcel-buttons">
        <Button icon={downloadIcon} onClick={() => void handFileOver('download')}>
          {t('send.save')}
        </Button>
        {offersSheetToo() && (
          <Button
            kind="round"
            icon={shareIcon}
            label={t('send.shareFile')}
            onClick={() => void handFileOver('sheet')}
          />
        )}
      </div>
      <Toaster lasting />
    </>
  );
  if (!firstCode) return <div class="stack">{otherWays}</div>;

  return (
    <div ref={widenDialog} class="parcel-panes">
      {codes.length > 1 ? (
        <QrLoop frames={codes}>
          <p>{t('send.howLoop')}</p>
          {otherWays}
        </QrLoop>
      ) : (
        <>
          <QrCode text={firstCode} label={t('send.code')} />
          <div class="stack">
            <p>{t('send.how')}</p>
            {otherWays}
          </div>
        </>
      )}
    </div>
  );
}
