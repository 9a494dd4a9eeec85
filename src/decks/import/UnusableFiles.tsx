import type { VNode } from 'preact';
import { isolatedWhole } from '../../i18n/isolate.ts';
import type { TableView } from '../../quiz-files/reading.ts';
import { Button } from '../../ui/Button.tsx';
import { pencilIcon } from '../../ui/grown-up-icons.ts';
import { closeIcon } from '../../ui/icons.ts';
import { PREVIEW, show } from '../address.ts';
import { Example } from './Example.tsx';
import { importer, useImporter } from './importer.ts';
import { mendImport } from './mend.ts';
import { Paged } from '../Paged.tsx';
import { SkippedList } from './SkippedList.tsx';
import { t } from '../text.ts';

/** Brings a refused file back to be asked about: at once, if it has only one table. */
function reopen(id: string, [table, second]: TableView[] = []): void {
  importer.send({ type: 'REOPEN', id });
  if (table && !second) importer.send({ type: 'CHANGE_COLUMNS', table });
  show(PREVIEW);
}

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
          const { message, skipped, tables = [], encodings } = item.reading;
          const retype = (): void =>
            void mendImport(item.id, { version: 1, category: '', questions: [] }, skipped);
          return (
            <li key={item.id} class="decks-choice">
              <p role="alert">
                {t('import.file', { name: isolatedWhole(item.source.path) })} <span>{message}</span>
              </p>
              {tables.length > 0 && (
                <Button onClick={() => reopen(item.id, tables)}>{t('columns.choose')}</Button>
              )}
              {encodings && <Button onClick={() => reopen(item.id)}>{t('alphabet.tryAnother')}</Button>}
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
      <Example text={files.find(({ reading }) => reading.example)?.reading.example} />
    </section>
  );
}
