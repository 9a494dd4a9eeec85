import type { VNode } from 'preact';
import type { DeckListing } from '../../decks/decks.ts';
import { isolated } from '../../i18n/isolate.ts';
import { trickyLine } from '../../progress/screen/Hard.tsx';
import { TimesTables } from '../../progress/screen/TimesTables.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FACTS, isQuestion, mostMissedFirst, wasMissed } from './misses.ts';
import type { Pupil } from './pupils.ts';
import { QuestionText } from './QuestionText.tsx';
import { t } from './text.ts';
import { useWorded } from './useWorded.tsx';

/** The CSV has them all. */
const MOST_QUESTIONS = 30;

interface ChildDialogProps {
  pupil: Pupil;
  decks: DeckListing[];
  onClose: () => void;
}

/** One child's facts, as their own Progress maps them, and the questions that they last got wrong. */
export function ChildDialog({ pupil, decks, onClose }: ChildDialogProps): VNode {
  const { child, attempts } = pupil;
  const asked = mostMissedFirst([pupil]);
  const lastAsked = (item: string): number => attempts.get(item)?.at(-1)?.[0] ?? 0;
  const questions = asked
    .filter((one) => isQuestion(one.item) && wasMissed(one))
    .sort((a, b) => lastAsked(b.item) - lastAsked(a.item));
  const { worded, note } = useWorded(questions, decks);
  const tricky = trickyLine(attempts);
  return (
    <Dialog title={isolated(child.name)} class="class-child" onClose={onClose}>
      {tricky && <p>{tricky}</p>}
      {asked.some(({ item }) => FACTS.has(item)) ? (
        <TimesTables attempts={attempts} />
      ) : (
        <p>{t('child.nothing', { name: isolated(child.name) })}</p>
      )}
      {questions.length > 0 && <h3>{t('child.questions')}</h3>}
      {worded.slice(0, MOST_QUESTIONS).map((entry) => (
        <QuestionText key={entry.item} {...entry} />
      ))}
      {note}
    </Dialog>
  );
}
