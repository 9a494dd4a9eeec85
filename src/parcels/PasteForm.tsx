import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { t } from './text.ts';

interface PasteFormProps {
  initial: string;
  onText: (text: string) => void;
}

export function PasteForm({ initial, onText }: PasteFormProps): VNode {
  const [text, setText] = useState(initial);
  return (
    <form
      class="parcel-field"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) onText(text);
      }}
    >
      <label class="field">
        {t('scan.field')}
        <input
          type="text"
          dir="ltr"
          value={text}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Button type="submit">{t('scan.open')}</Button>
    </form>
  );
}
