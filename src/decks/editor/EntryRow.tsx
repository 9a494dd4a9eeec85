import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { binIcon, checkIcon, pencilIcon } from '../../ui/icons.ts';
import { entryProblem, isBlank, questionOf, type Entry } from '../entries.ts';
import { EntryForm } from './EntryForm.tsx';
import { QuestionView } from '../QuestionView.tsx';
import { t } from '../text.ts';
import type { Placed } from './useTyping.ts';

interface EntryRowProps extends Placed {
  isOpen: boolean;
  /** The row takes the focus whenever this changes. */
  focusRequest?: object;
  onToggle: () => void;
  onChange: (entry: Entry) => void;
  onRemove: () => void;
}

/** A question in the editor: as it will be played, or open as a form. */
export function EntryRow({
  number,
  entry,
  isOpen,
  focusRequest,
  onToggle,
  onChange,
  onRemove,
}: EntryRowProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  const problem = entryProblem(entry);

  useLayoutEffect(() => {
    if (!focusRequest) return;
    row.current?.querySelector<HTMLElement>('textarea, button')?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: isOpen ? 'start' : 'nearest' });
  }, [focusRequest]);

  if (!isOpen) {
    const remark = entry.note && entry.right === null ? entry.note : !isBlank(entry) && problem;
    return (
      <li ref={row}>
        <div class="decks-entry">
          <QuestionView item={questionOf(entry)} number={number} />
          <Button
            kind="round"
            icon={pencilIcon}
            label={t('editor.editNumbered', { number })}
            onClick={onToggle}
          />
        </div>
        {remark && <p class="decks-problem">{remark}</p>}
      </li>
    );
  }
  return (
    <li ref={row} class="decks-form">
      <h3>{t('editor.numbered', { number })}</h3>
      {entry.note && problem && <p class="quiet">{entry.note}</p>}
      <EntryForm entry={entry} onChange={onChange} />
      <div class="decks-buttons">
        <Button icon={binIcon} label={t('editor.removeNumbered', { number })} onClick={onRemove}>
          {t('editor.remove')}
        </Button>
        <Button icon={checkIcon} onClick={onToggle}>
          {t('editor.done')}
        </Button>
      </div>
    </li>
  );
}
