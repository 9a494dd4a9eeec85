import type { VNode } from 'preact';
import { Icon } from './Icon.tsx';
import { uploadIcon } from './icons.ts';

interface FileButtonProps {
  label: string;
  pick?: 'one' | 'many' | 'folder';
  icon?: string;
  /** For photographs only: iOS greys out good quiz files and backups under any filter. */
  accept?: string;
  capture?: 'environment';
  onFiles: (files: File[]) => void;
}

/** A file input that looks like a button. */
export function FileButton({
  label,
  pick = 'one',
  icon = uploadIcon,
  onFiles,
  ...filter
}: FileButtonProps): VNode {
  function take(input: HTMLInputElement | null): void {
    if (!input?.files?.length) return;
    const files = [...input.files];
    // So that choosing the same file again is a change.
    input.value = '';
    onFiles(files);
  }
  return (
    <label class="button plain covered">
      <Icon path={icon} />
      {label}
      <input
        {...filter}
        type="file"
        multiple={pick !== 'one'}
        {...(pick === 'folder' && { webkitdirectory: true })}
        // A file may have been chosen in the prerendered page, before this code arrived.
        ref={take}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
