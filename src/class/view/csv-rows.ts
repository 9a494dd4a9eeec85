import { formatTimes } from '../../i18n/format.ts';
import { localTime } from '../../lib/dates.ts';
import { own } from '../../lib/records.ts';
import { plain } from '../../progress/csv-file.ts';
import { statusOf } from '../../progress/facts.ts';
import type { Attempt } from '../../storage/schema.ts';
import { partName, tablesName } from '../part-name.ts';
import { FACTS, isQuestion } from './misses.ts';
import type { Pupil } from './pupils.ts';
import type { Mark, TaskReport } from './task-reports.ts';
import { t } from './text.ts';
import type { Wording } from './wording.ts';

const COLUMNS = ['child', 'kind', 'topic', 'item', 'answer', 'status', 'right', 'missed', 'date'] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
/** Such as 3/4, 1-2, 007, 2e5 and May 1. */
const GUESSED_AT = new RegExp(
  String.raw`^\s*(\d+\s*[-/:][\d\s/:-]+|\d+ \d+/\d+|\d+\.\d+\.\d*|0\d+|\d+e\d+|\d{12,}|${MONTH}[ /-]\d+|\d+[ /-]${MONTH})\s*$`,
  'i',
);

/** A user's text that a spreadsheet would turn into a date or another number gets the same mark as a formula. */
const asText = (text: string): string => (GUESSED_AT.test(text) ? `'${text}` : text);

function triesIn(tries: Attempt[]): Row {
  const right = tries.filter(([, wasRight]) => wasRight).length;
  return { right, missed: tries.length - right, date: localTime(tries.at(-1)?.[0] ?? 0) };
}

function factRows({ attempts }: Pupil): Row[] {
  return [...FACTS]
    .sort(([, one], [, other]) => one[0] - other[0] || one[1] - other[1])
    .flatMap(([item, fact]) => {
      const status = statusOf(attempts, fact);
      if (status === 'new') return [];
      return {
        kind: t('csv.kind.fact'),
        topic: tablesName([...new Set(fact)]),
        item: plain(formatTimes(fact)),
        answer: fact[0] * fact[1],
        status: t(`csv.status.${status}`),
        ...triesIn(attempts.get(item) ?? []),
      };
    });
}

/** Totals keep the name of a deck that has gone, but not its questions. */
function goneQuestion(item: string, { totals }: Pupil): Wording {
  const deckId = item.split(':')[1] ?? '';
  const deck = totals.map(({ variants }) => own(variants, deckId)?.title).find(Boolean);
  return { deck: deck ?? t('csv.goneDeck'), question: t('csv.goneQuestion'), answer: '' };
}

function questionRows(pupil: Pupil, wording: Map<string, Wording>): Row[] {
  return [...pupil.attempts]
    .filter(([item, tries]) => isQuestion(item) && tries.length > 0)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([item, tries]) => {
      const { deck, question, answer } = wording.get(item) ?? goneQuestion(item, pupil);
      return {
        kind: t('csv.kind.question'),
        topic: asText(deck),
        item: asText(question),
        answer: asText(answer),
        status: t(tries.at(-1)?.[1] ? 'csv.status.right' : 'csv.status.missed'),
        ...triesIn(tries),
      };
    });
}

function taskRow({ task, game, status, score, doneAt }: Mark): Row {
  return {
    kind: t('csv.kind.task'),
    topic: asText(partName(task, game.part)),
    item: t('csv.task', { date: localTime(task.setAt) }),
    status: t(`task.status.${status}`),
    ...(score && { right: score.right, missed: score.asked - score.right }),
    date: doneAt && localTime(doneAt),
  };
}

/** Headings, then a row for each child and each task, fact or question, which a teacher can sort and filter. */
export function classRows(
  pupils: Pupil[],
  reports: TaskReport[],
  wording: Map<string, Wording>,
): (string | number)[][] {
  const marks = reports.flatMap(({ rows }) => rows.flatMap((row) => row.marks));
  const rows = pupils.flatMap((pupil) => {
    const theirs = [
      ...marks.filter(({ child }) => child.id === pupil.child.id).map(taskRow),
      ...factRows(pupil),
      ...questionRows(pupil, wording),
    ];
    if (theirs.length === 0) theirs.push({ status: t('csv.status.new') });
    return theirs.map((row): Row => ({ ...row, child: asText(pupil.child.name) }));
  });
  return [
    COLUMNS.map((column) => t(`csv.column.${column}`)),
    ...rows.map((row) => COLUMNS.map((column) => row[column] ?? '')),
  ];
}
