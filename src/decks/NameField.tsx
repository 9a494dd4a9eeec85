import type { VNode } from 'preact';
import { t } from './text.ts';

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): VNode {
  return (
    <label class="field">
      {t('deckName')}
      <input
        type="text"
        dir="auto"
        maxLength={200}
        autocomplete="off"
        value={name}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
