import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { binIcon, pencilIcon } from '../../ui/grown-up-icons.ts';
import { checkIcon } from '../../ui/icons.ts';
import { entryProblem, isBlank, questionOf } from '../entries.ts';
import { QuestionView } from '../QuestionView.tsx';
import { t } from '../text.ts';
import { useFocusRequest } from './useFocusRequest.ts';
import type { NumberedEntry } from './useEditing.ts';

interface EntryRowProps extends NumberedEntry {
  isOpen: boolean;
  focusRequest?: object;
  onToggle: () => void;
  onRemove: () => void;
  /** Its form. */
  children: ComponentChildren;
}

/** A question in the editor: as it will be played, or open as a form. */
export function EntryRow({
  number,
  entry,
  isOpen,
  focusRequest,
  onToggle,
  onRemove,
  children,
}: EntryRowProps): VNode {
  const row = useFocusRequest(focusRequest, isOpen ? 'start' : 'nearest');
  const problem = entryProblem(entry);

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
      {children}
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
