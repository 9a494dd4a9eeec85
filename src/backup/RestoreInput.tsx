import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import type { GameCard } from '../match/card.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { lazy } from '../ui/lazy.tsx';
import english from './messages/restore-input.en.json' with { type: 'json' };

// Home's first download holds this file. So its label has a catalogue of its own, and the rest loads on demand.
const t = catalogue(english);
const ChosenFile = lazy(async () => (await import('./ChosenFile.tsx')).ChosenFile);

export function RestoreInput({ cards }: { cards: GameCard[] }): VNode {
  const [[file], setFiles] = useState<File[]>([]);
  return (
    <>
      <FileButton label={t('label')} onFiles={setFiles} />
      {file && <ChosenFile key={file} file={file} cards={cards} />}
    </>
  );
}
