import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { formatDate } from '../../i18n/format.ts';
import type { GameCard } from '../../match/card.ts';
import type { ScreenProps } from '../../match/screen.ts';
import { BehindGate } from '../../profiles/BehindGate.tsx';
import { usePaper } from '../../progress/usePaper.ts';
import { useStored } from '../../storage/useStored.ts';
import { Page } from '../../ui/Page.tsx';
import { Picture } from '../../ui/Picture.tsx';
import type { TaskGame } from '../game-task.ts';
import { SendCard } from '../SendCard.tsx';
import { Actions } from './Actions.tsx';
import { ChildDialog } from './ChildDialog.tsx';
import pictures from './class.pictures.json';
import './class.css';
import { MissedFacts, MissedQuestions } from './MissedMost.tsx';
import { FACTS, isQuestion, mostMissedFirst } from './misses.ts';
import './print.css';
import { readClass, type ClassRecord } from './read-class.ts';
import { TableGrid } from './TableGrid.tsx';
import { Tasks } from './Tasks.tsx';
import { t } from './text.ts';

/** The CSV has them all. */
const MOST_CLOSED = 5;

interface ClassProps {
  cards: GameCard[];
  games: TaskGame[];
}

export function ClassScreen({ player, cards, games }: ScreenProps & ClassProps): VNode {
  return (
    <BehindGate title={t('title')} player={player} keepsOut="every-child" skipIfPassed>
      <ClassPage cards={cards} games={games} />
    </BehindGate>
  );
}

function ClassPage({ cards, games }: ClassProps): VNode {
  const record = useStored(
    ['profiles', 'totals', 'tasks', 'decks'],
    (tables) => readClass(tables, cards, games, MOST_CLOSED),
    [],
  );
  usePaper();
  return (
    <Page title={t('title')} class="class-page" accent="teal">
      {record && <Sections record={record} cards={cards} games={games} />}
    </Page>
  );
}

function Sections({ record, cards, games }: ClassProps & { record: ClassRecord }): VNode {
  const { pupils, decks, open, closed } = record;
  const [shownId, showChild] = useState<string>();
  const sending = useRef<HTMLDivElement>(null);
  const shown = pupils.find(({ child }) => child.id === shownId);
  const asked = useMemo(() => mostMissedFirst(pupils), [pupils]);
  const facts = asked.filter(({ item }) => FACTS.has(item));
  const questions = asked.filter(({ item }) => isQuestion(item));
  const hasTasks = open.length + closed.length > 0;
  const hasAnswers = facts.length + questions.length > 0;

  function showSending(): void {
    sending.current?.scrollIntoView();
    sending.current?.querySelector('button')?.focus();
  }

  return (
    <>
      <header class="class-heading only-printed">
        <h2>{t('title')}</h2>
        <small>{t('heading', { count: pupils.length, date: formatDate(Date.now()) })}</small>
      </header>
      {!hasAnswers && !hasTasks && (
        <section class="card class-empty">
          <Picture src={pictures.empty} />
          <h2>{t('empty.title')}</h2>
          <p>{t('empty.body')}</p>
          <p>{t('empty.hint')}</p>
        </section>
      )}
      <Actions
        record={record}
        cards={cards}
        games={games}
        hasReport={hasAnswers || hasTasks}
        showSending={showSending}
      />
      <div class={facts.length > 0 ? 'class-sections with-grid' : 'class-sections'}>
        {hasTasks && <Tasks open={open} closed={closed} games={games} />}
        <TableGrid pupils={pupils} tasks={open} hasFacts={facts.length > 0} onChoose={showChild} />
        <div class="class-rest">
          {facts.length > 0 && <MissedFacts facts={facts} />}
          {questions.length > 0 && <MissedQuestions questions={questions} decks={decks} />}
          <div ref={sending} class="unprinted">
            <SendCard />
          </div>
        </div>
      </div>
      {shown && <ChildDialog pupil={shown} decks={decks} onClose={() => showChild(undefined)} />}
    </>
  );
}
