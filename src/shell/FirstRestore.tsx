import type { VNode } from 'preact';
import { ChosenFile } from '../backup/ChosenFile.tsx';
import { CARDS } from './cards.ts';

/** A restore from the first visit's dialog, where no screen has loaded the cards. */
export function FirstRestore({ file }: { file: File }): VNode {
  return <ChosenFile file={file} cards={CARDS} />;
}
