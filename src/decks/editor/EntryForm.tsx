import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { QUIZ_LEVELS } from '../../../machines/shared/deck.ts';
import { Chips } from '../../ui/Chips.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { pictureAt, withPicture, type Entry, type Slot } from '../entries.ts';
import { TextBox } from '../Fields.tsx';
import { t } from '../text.ts';
import type { Part } from '../drafts.ts';
import { Fold } from './Fold.tsx';
import { letterAt, OptionFields } from './OptionFields.tsx';
import { PictureButton } from './PictureButton.tsx';
import { PictureDialog } from './PictureDialog.tsx';

interface EntryFormProps {
  entry: Entry;
  /** The whole deck, whose photos can be used again. */
  entries: Entry[];
  onChange: (entry: Entry) => void;
  onRemove: (part: Part, after?: Entry) => void;
}

export function EntryForm({ entry, entries, onChange, onRemove }: EntryFormProps): VNode {
  const { question, picture, level, keepOrder = false, explanation } = entry;
  const [slot, setSlot] = useState<Slot>();
  const change = (part: Partial<Entry>): void => onChange({ ...entry, ...part });

  return (
    <>
      <div class="decks-asking">
        <TextBox
          label={t('editor.question')}
          rows={2}
          value={question}
          onChange={(typed) => change({ question: typed })}
        />
        <PictureButton
          label={t('picture.forQuestion')}
          picture={picture}
          onClick={() => setSlot('question')}
        />
      </div>
      <OptionFields
        entry={entry}
        onChange={change}
        onPicture={setSlot}
        onRemove={(at) => onRemove({ what: 'option', at })}
      />
      <TextBox
        label={t('editor.explanation')}
        rows={2}
        value={explanation}
        onChange={(typed) => change({ explanation: typed })}
      />
      <Fold title={t('editor.more')} startsOpen={Boolean(level ?? keepOrder)}>
        <Chips
          legend={t('editor.level')}
          chips={[
            { value: undefined, label: t('editor.anyLevel') },
            ...QUIZ_LEVELS.map((value) => ({ value, label: t(`level.${value}`) })),
          ]}
          value={level}
          onChange={(chosen) => change({ level: chosen })}
        />
        <Switch on={keepOrder} onChange={(on) => change({ keepOrder: on })}>
          {t('editor.keepOrder')}
        </Switch>
      </Fold>
      {slot !== undefined && (
        <PictureDialog
          title={
            slot === 'question'
              ? t('picture.forQuestion')
              : t('picture.forOption', { letter: letterAt(slot) })
          }
          picture={pictureAt(entry, slot)}
          entries={entries}
          onChange={(changed) => onChange(withPicture(entry, slot, changed))}
          onReplace={(other) => onRemove({ what: 'picture', slot }, withPicture(entry, slot, other))}
          onClose={() => setSlot(undefined)}
        />
      )}
    </>
  );
}
