import type { VNode } from 'preact';
import { isolatedWhole } from '../../i18n/format.ts';
import { Button } from '../../ui/Button.tsx';
import { closeIcon, pencilIcon } from '../../ui/icons.ts';
import { importer, useImporter } from './importer.ts';
import { mendImport } from './mend.ts';
import { Paged } from '../Paged.tsx';
import { SkippedList } from './SkippedList.tsx';
import { t } from '../text.ts';

/** The files of the last import that gave no deck, each with its reason. */
export function UnusableFiles(): VNode | null {
  const files = useImporter(({ context }) => context.unusable);
  if (files.length === 0) return null;
  return (
    <section class="card decks-tinted" data-accent="red">
      <div class="decks-row">
        <h2>{t('import.unusable', { count: files.length })}</h2>
        <Button
          kind="round"
          icon={closeIcon}
          label={t('import.dismiss')}
          onClick={() => importer.send({ type: 'DISMISS' })}
        />
      </div>
      <Paged what="files" items={files}>
        {(item) => {
          const { message, skipped } = item.reading;
          const retype = (): void => void mendImport(item.id, { category: '', questions: [] }, skipped);
          return (
            <li key={item.id}>
              <p role="alert">
                {t('import.file', { name: isolatedWhole(item.source.path) })} <span>{message}</span>
              </p>
              {skipped.length > 0 && (
                <details>
                  <summary>{t('preview.skipped', { count: skipped.length })}</summary>
                  <div class="stack">
                    <SkippedList skipped={skipped} />
                    <Button icon={pencilIcon} onClick={retype}>
                      {t('import.retype')}
                    </Button>
                  </div>
                </details>
              )}
            </li>
          );
        }}
      </Paged>
    </section>
  );
}
