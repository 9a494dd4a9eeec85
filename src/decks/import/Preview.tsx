import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isolated } from '../../i18n/isolate.ts';
import { Button } from '../../ui/Button.tsx';
import { closeIcon } from '../../ui/icons.ts';
import type { DeckListing } from '../decks.ts';
import { t } from '../text.ts';
import { Refused, AskAnswers, AskColumns } from './Ask.tsx';
import { DeckPreview } from './DeckPreview.tsx';
import { Guesses } from './Guesses.tsx';
import type { ReadFile } from './import-machine.ts';
import { importer, useImporter } from './importer.ts';

/** One file's turn. Whatever the readers could not settle is asked first. */
export function Preview({ file, decks }: { file: ReadFile; decks: DeckListing[] }): VNode | null {
  const step = useImporter(({ context }) => context.steps.at(-1));
  const left = useImporter(({ context }) => context.waiting.filter((other) => other !== file).length);
  const hasChosen = useImporter((state) => state.can({ type: 'CHOOSE_AGAIN' }));
  useLayoutEffect(() => () => importer.send({ type: 'LEAVE_PREVIEW', id: file.id }), []);
  if (!step) return null;

  const origin = (
    <div class="decks-row">
      <p class="quiet">{t('preview.source', { name: isolated(file.source.path), left })}</p>
      {left > 0 && (
        <Button onClick={() => importer.send({ type: 'LEAVE_OUT_ALL' })}>{t('preview.leaveOutAll')}</Button>
      )}
    </div>
  );
  const cancel = (
    <Button kind="side" icon={closeIcon} onClick={() => importer.send({ type: 'LEAVE_OUT', id: file.id })}>
      {t(left > 0 ? 'preview.leaveOutFile' : 'preview.leaveOut')}
    </Button>
  );
  const frame = { origin, cancel, children: <Guesses file={file} step={step} /> };

  const { reading } = step;
  switch (reading.kind) {
    case 'columns':
      return <AskColumns key={reading.table.sheet} {...frame} reading={reading} />;
    case 'ambiguous':
      return <AskAnswers key={reading.sheet} {...frame} reading={reading} />;
    case 'refused':
      return <Refused {...frame} reading={reading} />;
    case 'deck':
      return (
        <DeckPreview {...frame} id={file.id} reading={reading} decks={decks}>
          {frame.children}
          {hasChosen && (
            <Button onClick={() => importer.send({ type: 'CHOOSE_AGAIN' })}>
              {t('preview.otherReading')}
            </Button>
          )}
        </DeckPreview>
      );
  }
}
