import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { binIcon, checkIcon, pencilIcon } from '../ui/icons.ts';
import { entryProblem, isBlank, questionOf, type Entry } from './entries.ts';
import { EntryForm } from './EntryForm.tsx';
import { QuestionView } from './QuestionView.tsx';
import { text } from './text.ts';
import type { Placed } from './useTyping.ts';

interface EntryRowProps extends Placed {
  isOpen: boolean;
  /** The row takes the focus whenever this changes. */
  summons?: object;
  onToggle: () => void;
  onChange: (entry: Entry) => void;
  onRemove: () => void;
}

/** A question in the editor: as it will be played, or open as a form. */
export function EntryRow({
  number,
  entry,
  isOpen,
  summons,
  onToggle,
  onChange,
  onRemove,
}: EntryRowProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  const name = text.numbered(number);
  const problem = entryProblem(entry);

  useLayoutEffect(() => {
    if (!summons) return;
    row.current?.querySelector<HTMLElement>('textarea, button')?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: isOpen ? 'start' : 'nearest' });
  }, [summons]);

  if (!isOpen) {
    const remark = entry.note && entry.right === null ? entry.note : !isBlank(entry) && problem;
    return (
      <li ref={row}>
        <div class="decks-entry">
          <QuestionView item={questionOf(entry)} number={number} />
          <Button kind="round" icon={pencilIcon} label={text.about(text.edit, name)} onClick={onToggle} />
        </div>
        {remark && <p class="decks-problem">{remark}</p>}
      </li>
    );
  }
  return (
    <li ref={row} class="decks-form">
      <h3>{name}</h3>
      {entry.note && problem && <p class="quiet">{entry.note}</p>}
      <EntryForm entry={entry} onChange={onChange} />
      <div class="decks-buttons">
        <Button icon={binIcon} label={text.about(text.remove, name)} onClick={onRemove}>
          {text.remove}
        </Button>
        <Button icon={checkIcon} onClick={onToggle}>
          {text.done}
        </Button>
      </div>
    </li>
  );
}
