import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { shareIcon } from '../ui/grown-up-icons.ts';
import { toast } from '../ui/Toast.tsx';
import { copyIcon } from './icons.ts';
import { t } from './text.ts';

/** Some messaging apps cut or split a message that is longer. */
const LONG_LINK = 4000;

export function LinkOffer({ link }: { link: string }): VNode {
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast(t('send.copied'));
    } catch {
      field.current?.focus();
      toast(t('send.notCopied'));
    }
  }

  function share(): void {
    navigator
      .share({ url: link })
      .catch(({ name }: Error) => name === 'AbortError' || toast(t('send.notShared')));
  }

  return (
    <>
      <div class="parcel-field">
        <label class="field">
          {t('send.link')}
          <input
            ref={field}
            type="text"
            dir="ltr"
            readOnly
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
        <Button icon={copyIcon} onClick={() => void copy()}>
          {t('send.copy')}
        </Button>
        {'share' in navigator && (
          <Button kind="round" icon={shareIcon} label={t('send.share')} onClick={share} />
        )}
      </div>
      {link.length > LONG_LINK && <small>{t('send.longLink')}</small>}
    </>
  );
}
