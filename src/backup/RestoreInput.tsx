import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { FileButton } from '../ui/FileButton.tsx';
import english from './messages/restore-input.en.json' with { type: 'json' };

// Home's first download holds this file. So its label has a catalogue of its own.
const t = catalogue(english);

/** `children` gives the `ChosenFile` that restores a file, with that file as its key. */
export function RestoreInput({ children }: { children: (file: File) => VNode }): VNode {
  const [[file], setFiles] = useState<File[]>([]);
  return (
    <>
      <FileButton label={t('label')} onFiles={setFiles} />
      {file && children(file)}
    </>
  );
}
