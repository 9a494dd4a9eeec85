import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { plusIcon } from '../../ui/icons.ts';
import { Card } from '../../ui/Page.tsx';
import { BLANK_ENTRY, picturesIn, type Entry } from '../entries.ts';
import { TextField } from '../Fields.tsx';
import { Paged } from '../Paged.tsx';
import { t } from '../text.ts';
import { AddPhotos } from './AddPhotos.tsx';
import { EntryForm } from './EntryForm.tsx';
import { EntryRow } from './EntryRow.tsx';
import { photoEntry } from './photo-questions.ts';
import { PhotoRow } from './PhotoRow.tsx';
import type { Editing } from './useEditing.ts';

/** A deck this short needs no search. */
const FIND_FROM = 10;

/** A request to open an entry and give it the focus. */
export interface Jump {
  position: number;
}

interface EntryListProps {
  editing: Editing;
  jump?: Jump;
  onJump: (jump: Jump) => void;
  children: ComponentChildren;
}

function mentions(entry: Entry, words: string): boolean {
  const descriptions = picturesIn(entry).map(({ description }) => description);
  return [entry.question, ...entry.options, ...descriptions].some((part) =>
    part.toLowerCase().includes(words),
  );
}

/** The deck's questions, of which one at a time is open as a form. */
export function EntryList({ editing, jump, onJump, children }: EntryListProps): VNode {
  const { placed } = editing;
  const entries = placed.map(({ entry }) => entry);
  const [open, setOpen] = useState(
    () => placed.find(({ entry }) => entry.right === null || entry.note)?.position,
  );
  const [focusRequest, setFocusRequest] = useState<{ position?: number; index: number }>();
  const [sought, setSought] = useState('');

  const words = sought.trim().toLowerCase();
  const shown = words
    ? placed.filter(({ position, entry }) => position === open || mentions(entry, words))
    : placed;

  useLayoutEffect(() => {
    if (!jump) return;
    setSought('');
    setOpen(jump.position);
    setFocusRequest({ ...jump, index: placed.findIndex(({ position }) => position === jump.position) });
  }, [jump]);

  function find(typed: string): void {
    setSought(typed);
    setOpen(undefined);
    setFocusRequest({ index: 0 });
  }

  return (
    <Card title={t('questions', { count: placed.length })}>
      {(sought || placed.length >= FIND_FROM) && (
        <TextField label={t('editor.find')} value={sought} onChange={find} />
      )}
      {words && shown.length === 0 && <p role="status">{t('editor.noneFound')}</p>}
      {shown.length > 0 && (
        <Paged what="questions" items={shown} turnTo={focusRequest}>
          {(item, index) => {
            const { position, entry } = item;
            const next = shown[index + 1];
            const onChange = (changed: Entry): void => editing.put(position, changed);
            const row = {
              ...item,
              focusRequest: position === focusRequest?.position ? focusRequest : undefined,
              onRemove(): void {
                editing.remove(item, { what: 'question' });
                setFocusRequest({ position: (next ?? shown[index - 1])?.position, index });
              },
            };
            if (entry.isPhoto) {
              const onNext = (): void => next && onJump({ position: next.position });
              return <PhotoRow key={position} {...row} onChange={onChange} onNext={onNext} />;
            }
            const toggle = (): void => {
              setOpen(position === open ? undefined : position);
              setFocusRequest({ position, index });
            };
            return (
              <EntryRow key={position} {...row} isOpen={position === open} onToggle={toggle}>
                <EntryForm
                  entry={entry}
                  entries={entries}
                  onChange={onChange}
                  onRemove={(part, after) => editing.remove(item, part, after)}
                />
              </EntryRow>
            );
          }}
        </Paged>
      )}
      <div class="decks-adding">
        <Button icon={plusIcon} onClick={() => onJump({ position: editing.append(BLANK_ENTRY) })}>
          {t('editor.addQuestion')}
        </Button>
        <AddPhotos
          entries={entries}
          onPhoto={(image, isFirst) => {
            const position = editing.append(photoEntry(image));
            if (isFirst) onJump({ position });
          }}
        />
      </div>
      {entries.every(({ isPhoto }) => isPhoto) && <p>{t('photos.how')}</p>}
      {children}
    </Card>
  );
}
