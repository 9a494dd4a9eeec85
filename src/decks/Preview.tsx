import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { checkIcon, closeIcon } from '../ui/icons.ts';
import type { AnswerMode, Reading } from '../quiz-files/reading.ts';
import { DeckPreview } from './DeckPreview.tsx';
import type { DeckListing } from './decks.ts';
import { leaveOut, waiting, type Import } from './imports.ts';
import { Opening } from './parts.tsx';
import { QuestionView } from './QuestionView.tsx';
import { readSource } from './read-source.ts';
import { Refusals } from './Refusals.tsx';
import { text } from './text.ts';

interface PreviewProps {
  item: Import<'deck' | 'ambiguous'>;
  /** How many files wait behind this one. */
  left: number;
  decks: DeckListing[];
}

/** One file's turn. Where its answers can be read in two ways, that is settled first. */
export function Preview({ item, left, decks }: PreviewProps): VNode {
  const [chosen, setChosen] = useState<Reading>();
  const choose = async (answers: AnswerMode): Promise<void> =>
    setChosen(await readSource(item.source, answers));

  const origin = (
    <div class="decks-row">
      <p class="quiet">{text.source(item.source.path, left)}</p>
      {left > 0 && <Button onClick={() => waiting.set([])}>{text.leaveOutAll}</Button>}
    </div>
  );
  const cancel = (
    <Button kind="side" icon={closeIcon} onClick={() => leaveOut(item.id)}>
      {left > 0 ? text.leaveOutFile : text.leaveOut}
    </Button>
  );

  const reading = chosen?.kind === 'deck' ? chosen : item.reading;
  if (reading.kind === 'deck') {
    return (
      <DeckPreview item={{ ...item, reading }} decks={decks} origin={origin} cancel={cancel}>
        {chosen && <Button onClick={() => setChosen(undefined)}>{text.otherReading}</Button>}
      </DeckPreview>
    );
  }
  return (
    <>
      <Opening title={text.whichReading}>
        {origin}
        <p>{text.twoReadings}</p>
        <ul class="decks-list">
          {reading.choices.map(({ answers, label, sample }) => (
            <li key={answers} class="decks-choice">
              <h3 class="quiet">{label}</h3>
              <QuestionView item={sample} />
              <Button icon={checkIcon} onClick={() => void choose(answers)}>
                {text.thisReading(sample.answer)}
              </Button>
            </li>
          ))}
        </ul>
        {chosen?.kind === 'refused' && <p role="alert">{chosen.message}</p>}
      </Opening>
      <Refusals />
      <div class="decks-steps">{cancel}</div>
    </>
  );
}
