import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isolated } from '../../i18n/format.ts';
import { Button } from '../../ui/Button.tsx';
import { checkIcon, closeIcon } from '../../ui/icons.ts';
import { DeckPreview } from './DeckPreview.tsx';
import type { DeckListing } from '../decks.ts';
import type { UsableFile } from './import-machine.ts';
import { importer, useImporter } from './importer.ts';
import { OpeningCard } from '../OpeningCard.tsx';
import { QuestionView } from '../QuestionView.tsx';
import { t } from '../text.ts';
import { UnusableFiles } from './UnusableFiles.tsx';

/** One file's turn. Where its answers can be read in two ways, that is settled first. */
export function Preview({ file, decks }: { file: UsableFile; decks: DeckListing[] }): VNode {
  const chosen = useImporter(({ context }) => context.chosen);
  const left = useImporter(({ context }) => context.waiting.filter((other) => other !== file).length);
  useLayoutEffect(() => () => importer.send({ type: 'LEAVE_PREVIEW' }), []);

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

  const reading = chosen?.kind === 'deck' ? chosen : file.reading;
  if (reading.kind === 'deck') {
    return (
      <DeckPreview id={file.id} reading={reading} decks={decks} origin={origin} cancel={cancel}>
        {chosen && (
          <Button onClick={() => importer.send({ type: 'CHOOSE_AGAIN' })}>{t('preview.otherReading')}</Button>
        )}
      </DeckPreview>
    );
  }
  return (
    <>
      <OpeningCard title={t('preview.whichReading')}>
        {origin}
        <p>{t('preview.twoReadings')}</p>
        <ul class="decks-list">
          {reading.choices.map(({ answers, label, sample }) => (
            <li key={answers} class="decks-choice">
              <h3 class="quiet">{label}</h3>
              <QuestionView item={sample} />
              <Button icon={checkIcon} onClick={() => importer.send({ type: 'CHOOSE', answers })}>
                {t('preview.thisReading', { answer: isolated(sample.answer) })}
              </Button>
            </li>
          ))}
        </ul>
        {chosen?.kind === 'refused' && <p role="alert">{chosen.message}</p>}
      </OpeningCard>
      <UnusableFiles />
      <div class="decks-steps">{cancel}</div>
    </>
  );
}
