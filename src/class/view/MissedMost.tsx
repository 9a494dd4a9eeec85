import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DeckListing } from '../../decks/decks.ts';
import { formatProduct } from '../../i18n/format.ts';
import type { Fact } from '../../progress/facts.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Page.tsx';
import { FACTS, wasMissed, type ItemMisses } from './misses.ts';
import { namesOf } from './names.ts';
import { PRINTED_FACTS, PRINTED_NAMES, PRINTED_QUESTIONS } from './printed.ts';
import { QuestionText } from './QuestionText.tsx';
import { t } from './text.ts';
import { useWorded } from './useWorded.tsx';

const MORE = 10;

interface MissListProps<Entry> {
  entries: Entry[];
  /** How many are shown at first, and printed. */
  atFirst: number;
  children: (entry: Entry) => ComponentChildren;
}

function MissList<Entry extends ItemMisses>({ entries, atFirst, children }: MissListProps<Entry>): VNode {
  const [shown, setShown] = useState(atFirst);
  return (
    <>
      <ul class="class-misses">
        {entries.slice(0, shown).map((entry, place) => (
          <li key={entry.item} class={place < atFirst ? undefined : 'unprinted'}>
            {children(entry)}
            {entry.asked > 1 && (
              <small>{t('missed.count', { missed: entry.missedBy.length, asked: entry.asked })}</small>
            )}
            <p class="unprinted">{namesOf(entry.missedBy)}</p>
            <p class="only-printed">{namesOf(entry.missedBy, PRINTED_NAMES)}</p>
          </li>
        ))}
      </ul>
      {entries.length > shown && (
        <Button class="unprinted" onClick={() => setShown(shown + MORE)}>
          {t('showMore')}
        </Button>
      )}
    </>
  );
}

export function MissedFacts({ facts }: { facts: ItemMisses[] }): VNode {
  const missed = facts.filter(wasMissed);
  return (
    <Card title={t('facts.title')}>
      {missed.length === 0 ? (
        <p>{t('facts.none')}</p>
      ) : (
        <MissList entries={missed} atFirst={PRINTED_FACTS}>
          {({ item }) => <b class="class-fact">{formatProduct(FACTS.get(item) as Fact)}</b>}
        </MissList>
      )}
    </Card>
  );
}

export function MissedQuestions({
  questions,
  decks,
}: {
  questions: ItemMisses[];
  decks: DeckListing[];
}): VNode {
  const missed = questions.filter(wasMissed);
  const { worded, note } = useWorded(missed, decks);
  return (
    <Card title={t('questions.title')}>
      {missed.length === 0 && <p>{t('questions.none')}</p>}
      {worded.length > 0 && (
        <MissList entries={worded} atFirst={PRINTED_QUESTIONS}>
          {(entry) => <QuestionText {...entry} />}
        </MissList>
      )}
      {note}
    </Card>
  );
}
