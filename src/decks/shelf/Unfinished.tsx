import type { VNode } from 'preact';
import { isolatedWhole } from '../../i18n/isolate.ts';
import { useStored } from '../../storage/useStored.ts';
import { Button } from '../../ui/Button.tsx';
import { nextIcon } from '../../ui/icons.ts';
import { editorOf, PREVIEW, show } from '../address.ts';
import { useImporter } from '../import/importer.ts';
import { t } from '../text.ts';
import { listDrafts, nameOfDraft } from '../drafts.ts';

/** The way back to files that await their preview, and to decks left in the editor. */
export function Unfinished(): VNode | null {
  const count = useImporter(({ context }) => context.waiting.length);
  const unsaved = useStored(['device'], listDrafts, []) ?? [];
  const rows = [
    ...(count > 0 ? [{ name: t('shelf.waiting', { count }), view: PREVIEW }] : []),
    ...unsaved.map((draft) => ({ name: nameOfDraft(draft), view: editorOf(draft.opened.id) })),
  ];
  if (rows.length === 0) return null;
  return (
    <section class="card decks-tinted" data-accent="gold">
      <h2>{t('shelf.unfinished')}</h2>
      {rows.map(({ name, view }) => (
        <div key={view} class="decks-row">
          <p>
            <b dir="auto">{name}</b>
          </p>
          <Button
            icon={nextIcon}
            label={t('shelf.carryOnNamed', { name: isolatedWhole(name) })}
            onClick={() => show(view)}
          >
            {t('shelf.carryOn')}
          </Button>
        </div>
      ))}
    </section>
  );
}
