import type { VNode } from 'preact';
import { isolated } from '../../../i18n/isolate.ts';
import { useStored } from '../../../storage/useStored.ts';
import { Button } from '../../../ui/Button.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import { canLink, readLink } from './link.ts';
import type { RunAction } from './load-actions.ts';
import { t } from './text.ts';

const linkIcon = 'M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1';

export function LoadAndLink({ run }: { run: RunAction }): VNode {
  const linked = useStored(['device'], readLink, []);
  return (
    <>
      <FileButton
        label={t('load')}
        onFiles={([file]) => file && run((actions) => actions.loadScores(file))}
      />
      {canLink() && (
        <div>
          <small>{linked ? t('linked', { file: isolated(linked.name) }) : t('linkHint')}</small>
          <Button
            icon={linkIcon}
            onClick={() => run((actions) => (linked ? actions.unlink() : actions.link()))}
          >
            {linked ? t('unlink') : t('link')}
          </Button>
        </div>
      )}
    </>
  );
}

export function AllowLink({ run }: { run: RunAction }): VNode | undefined {
  const linked = useStored(['device'], readLink, []);
  return linked && <Button onClick={() => run((actions) => actions.allowLink(linked))}>{t('allow')}</Button>;
}
