import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isolated } from '../../i18n/isolate.ts';
import { Gate } from '../../profiles/Gate.tsx';
import { Button } from '../../ui/Button.tsx';
import { pencilIcon } from '../../ui/grown-up-icons.ts';
import { downloadIcon, plusIcon } from '../../ui/icons.ts';
import { Card } from '../../ui/Page.tsx';
import type { DeckListing } from '../decks.ts';
import { Dock } from '../Dock.tsx';
import { exportDeck } from '../export.ts';
import { NameField } from '../Fields.tsx';
import type { ReadingOf } from './import-machine.ts';
import { importer, useImporter } from './importer.ts';
import { mendImport } from './mend.ts';
import { deckCalled, freeName, nameProblem } from '../names.ts';
import { FirstCard } from '../FirstCard.tsx';
import { Paged } from '../Paged.tsx';
import { QuestionView } from '../QuestionView.tsx';
import { SkippedList } from './SkippedList.tsx';
import { t } from '../text.ts';
import { findDuplicate } from './duplicate.ts';
import { UnusableFiles } from './UnusableFiles.tsx';

interface DeckPreviewProps {
  /** The id that the deck will have. */
  id: string;
  reading: ReadingOf<'deck'>;
  decks: DeckListing[];
  origin: VNode;
  cancel: VNode;
  children: ComponentChildren;
}

/** Everything that a file gave, shown before any of it is stored. */
export function DeckPreview({
  id,
  reading,
  decks,
  origin,
  cancel,
  children,
}: DeckPreviewProps): VNode | null {
  const { deck, format, skipped, warnings } = reading;
  const others = decks.filter((other) => other.id !== id);
  const name = useImporter(({ context }) => context.name) ?? freeName(deck.category, others);
  const [search, setSearch] = useState<{ duplicate?: DeckListing }>();
  const [nameFault, setNameFault] = useState<string>();
  const isNotStored = useImporter((state) =>
    state.matches({ review: { showing: { previewing: 'notStored' } } }),
  );
  const [isAtGate, setAtGate] = useState(false);
  const namesake = deckCalled(
    deck.category,
    others.filter(({ isBuiltIn }) => !isBuiltIn),
  );
  const named = { ...deck, category: name.trim() };
  const problem = nameFault ?? (isNotStored && t('notStored'));
  const count = deck.questions.length;

  useLayoutEffect(
    () => void findDuplicate(deck, others).then((duplicate) => setSearch({ duplicate })),
    [deck],
  );
  if (!search) return null;

  function rename(typed: string): void {
    setNameFault(undefined);
    importer.send({ type: 'RENAME', name: typed });
  }

  function add(): void {
    const fault = nameProblem(name, others);
    setNameFault(fault);
    if (!fault) importer.send({ type: 'STORE', id, deck: named });
  }

  function replace(old: DeckListing): void {
    setAtGate(false);
    setNameFault(undefined);
    importer.send({ type: 'STORE', id: old.id, deck: { ...deck, category: old.category } });
  }

  return (
    <>
      <FirstCard title={t('preview.title')}>
        {origin}
        <NameField name={name} onChange={rename} />
        <p>
          {t(skipped.length > 0 ? 'preview.foundAndSkipped' : 'preview.found', {
            count,
            skipped: skipped.length,
            format,
          })}
        </p>
        {search.duplicate && <Note>{t('preview.twin', { name: isolated(search.duplicate.category) })}</Note>}
        {namesake && (
          <div class="decks-row">
            {search.duplicate?.id !== namesake.id && (
              <p role="status">{t('preview.namesake', { name: isolated(namesake.category) })}</p>
            )}
            <Button onClick={() => setAtGate(true)}>{t('preview.replace')}</Button>
          </div>
        )}
        {children}
        {warnings.map((warning) => (
          <Note>{warning}</Note>
        ))}
      </FirstCard>
      {skipped.length > 0 && (
        <Card title={t('preview.skipped', { count: skipped.length })}>
          <SkippedList skipped={skipped} />
        </Card>
      )}
      <Card title={t('preview.answers')}>
        <Paged what="questions" items={deck.questions}>
          {(question, at) => (
            <li>
              <QuestionView item={question} number={at + 1} images={deck.images} />
            </li>
          )}
        </Paged>
      </Card>
      <UnusableFiles />
      <Dock notice={problem && <p role="alert">{problem}</p>}>
        {cancel}
        {isNotStored ? (
          <Button kind="side" icon={downloadIcon} onClick={() => exportDeck(named)}>
            {t('export')}
          </Button>
        ) : (
          <Button kind="side" icon={pencilIcon} onClick={() => void mendImport(id, named, skipped)}>
            {skipped.length > 0 ? t('preview.mend') : t('edit')}
          </Button>
        )}
        <Button kind="primary" icon={plusIcon} onClick={add}>
          {search.duplicate ? t('preview.addAgain') : t('preview.addDeck')}
        </Button>
      </Dock>
      {isAtGate && namesake && <Gate onPass={() => replace(namesake)} onClose={() => setAtGate(false)} />}
    </>
  );
}

function Note({ children }: { children: string }): VNode {
  return (
    <p class="decks-note decks-tinted" data-accent="gold">
      {children}
    </p>
  );
}
