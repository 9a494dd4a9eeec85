import type { ComponentChildren, VNode } from 'preact';

interface FormChipProps {
  name: string;
  value: string;
  defaultChecked?: boolean;
  disabled?: boolean;
  'aria-label'?: string;
  'aria-describedby'?: string;
  children: ComponentChildren;
}

/** A chip whose radio keeps its own state, so that it works before any code arrives. */
export function FormChip({ children, ...radio }: FormChipProps): VNode {
  return (
    <label class="chip covered">
      <input {...radio} type="radio" />
      <i class="chip-chosen" />
      {children}
    </label>
  );
}
