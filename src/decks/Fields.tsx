import type { ComponentProps, VNode } from 'preact';
import { t } from './text.ts';

type FieldProps<Tag extends 'input' | 'textarea'> = Pick<
  ComponentProps<Tag>,
  'ref' | 'maxLength' | 'placeholder' | 'spellcheck' | 'onKeyDown'
> & { label: string; value: string; onChange: (value: string) => void };

export function TextField({ label, onChange, ...rest }: FieldProps<'input'>): VNode {
  return (
    <label class="field">
      {label}
      <input
        {...rest}
        type="text"
        dir="auto"
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function TextBox({ label, onChange, ...rest }: FieldProps<'textarea'> & { rows: number }): VNode {
  return (
    <label class="field">
      {label}
      <textarea {...rest} dir="auto" onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    </label>
  );
}

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): VNode {
  return <TextField label={t('deckName')} maxLength={200} value={name} onChange={onChange} />;
}
