import type { Deck } from '../../machines/shared/deck.ts';
import { toNativeJson } from '../quiz-files/native.ts';
import { handOver } from '../ui/files/hand-over.ts';
import { withImages } from './images/stored-images.ts';

export function exportDeck(deck: Deck): void {
  const words = deck.category.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['deck'];
  const name = [...words.join('-')].slice(0, 60).join('');
  void withImages(deck).then((whole) =>
    handOver(new File([toNativeJson(whole)], `${name}.json`, { type: 'application/json' })),
  );
}
