import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../Button.tsx';
import { Dialog } from '../Dialog.tsx';
import { shareIcon } from '../grown-up-icons.ts';
import { share, type Sharing } from './share.ts';
import { t } from './text.ts';

type Ending = Exclude<Sharing, 'refused'>;

function ShareAgain({ file, onEnd }: { file: File; onEnd: (ending: Ending) => void }): VNode {
  const [isRefused, setIsRefused] = useState(false);

  async function tryAgain(): Promise<void> {
    setIsRefused(false);
    const sharing = await share(file);
    if (sharing === 'refused') setIsRefused(true);
    else onEnd(sharing);
  }

  return (
    <Dialog title={t('again.title')} onClose={() => onEnd('cancelled')}>
      <b dir="auto">{file.name}</b>
      <p>{t('again.how')}</p>
      {isRefused && <p role="alert">{t('again.refused')}</p>}
      <Button kind="primary" icon={shareIcon} onClick={() => void tryAgain()}>
        {t('again.share')}
      </Button>
    </Dialog>
  );
}

/** Asks for a fresh tap, over whatever screen is showing. The file is made by now, so the sheet opens at once. */
export async function shareOnNextTap(file: File): Promise<Ending> {
  const host = document.body.appendChild(document.createElement('div'));
  const ending = await new Promise<Ending>((resolve) =>
    render(<ShareAgain file={file} onEnd={resolve} />, host),
  );
  render(null, host);
  host.remove();
  return ending;
}
