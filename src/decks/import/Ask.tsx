import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../i18n/isolate.ts';
import { Button } from '../../ui/Button.tsx';
import { backIcon, checkIcon } from '../../ui/icons.ts';
import { Dock } from '../Dock.tsx';
import { FirstCard } from '../FirstCard.tsx';
import { QuestionView } from '../QuestionView.tsx';
import { t } from '../text.ts';
import { ColumnsForm } from './ColumnsForm.tsx';
import { Example } from './Example.tsx';
import type { Reading } from '../../quiz-files/reading.ts';
import type { ReadingOf } from './import-machine.ts';
import { importer, useImporter } from './importer.ts';
import { UnusableFiles } from './UnusableFiles.tsx';

// What the import asks before it can show a deck.

interface AskProps<Kind extends Reading['kind']> {
  reading: ReadingOf<Kind>;
  origin: VNode;
  cancel: VNode;
  /** The readers' other guesses. */
  children: ComponentChildren;
}

export function AskAnswers({ reading, origin, cancel, children }: AskProps<'ambiguous'>): VNode {
  return (
    <>
      <FirstCard title={t('preview.whichReading')}>
        {origin}
        <Sheet name={reading.sheet} />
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
        {children}
      </FirstCard>
      <Steps cancel={cancel} />
    </>
  );
}

export function AskColumns({ reading, origin, cancel, children }: AskProps<'columns'>): VNode {
  // The rows may be read again in another alphabet, and what has been said of them holds.
  const [said, setSaid] = useState(reading.table);
  const table = { ...said, rows: reading.table.rows };
  return (
    <>
      <FirstCard title={t('columns.title')}>
        {origin}
        <Sheet name={table.sheet} />
        {reading.message && <p aria-live="polite">{reading.message}</p>}
        <ColumnsForm table={table} onChange={setSaid} />
        {children}
      </FirstCard>
      <Steps cancel={cancel}>
        <Button kind="primary" icon={checkIcon} onClick={() => importer.send({ type: 'SET_COLUMNS', table })}>
          {t('columns.use')}
        </Button>
      </Steps>
    </>
  );
}

export function Refused({ reading, origin, cancel, children }: AskProps<'refused'>): VNode {
  return (
    <>
      <FirstCard title={t('preview.refused')}>
        {origin}
        <p role="alert">{reading.message}</p>
        {children}
        <Example text={reading.example} />
      </FirstCard>
      <Steps cancel={cancel} />
    </>
  );
}

function Sheet({ name }: { name?: string }): VNode | false {
  return name !== undefined && <b>{t('preview.sheet', { sheet: isolated(name) })}</b>;
}

function Steps({ cancel, children }: { cancel: VNode; children?: ComponentChildren }): VNode {
  const answerProblem = useImporter(({ context }) => context.answerProblem);
  const canGoBack = useImporter((state) => state.can({ type: 'BACK' }));
  return (
    <>
      <UnusableFiles />
      <Dock notice={answerProblem && <p role="alert">{answerProblem}</p>}>
        {cancel}
        {canGoBack && (
          <Button kind="side" icon={backIcon} onClick={() => importer.send({ type: 'BACK' })}>
            {t('preview.back')}
          </Button>
        )}
        {children}
      </Dock>
    </>
  );
}
