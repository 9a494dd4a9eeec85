import type { Deck } from '../../machines/shared/deck.ts';
import { toNativeJson } from '../quiz-files/native.ts';
import { handOver } from '../ui/files/hand-over.ts';
import { withImages } from './images/stored-images.ts';

export function fileStemOf(category: string): string {
  const words = category.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['deck'];
  return [...words.join('-')].slice(0, 60).join('');
}

export function exportDeck(deck: Deck): void {
  void withImages(deck).then((whole) =>
    handOver(
      new File([toNativeJson(whole)], `${fileStemOf(deck.category)}.json`, { type: 'application/json' }),
    ),
  );
}
