import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameRules } from '../storage/schema.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { lazy } from '../ui/lazy.tsx';

// Home's first download holds this file. So its one label is here, not in text.ts, and the rest loads on demand.
const ChosenFile = lazy(async () => (await import('./ChosenFile.tsx')).ChosenFile);

export function RestoreInput({ games }: { games: GameRules[] }): VNode {
  const [[file], setFiles] = useState<File[]>([]);
  return (
    <>
      <FileButton label="Restore a backup" onFiles={setFiles} />
      {file && <ChosenFile key={file} file={file} games={games} />}
    </>
  );
}
