import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { DeckListing } from '../../decks/decks.ts';
import { Button } from '../../ui/Button.tsx';
import { useJob } from '../../lib/useJob.ts';
import type { ItemMisses } from './misses.ts';
import { t } from './text.ts';
import { isFrom, loadWording, type Wording } from './wording.ts';

interface Worded {
  /** Those that are in a deck on this device. None until their decks are open. */
  worded: (ItemMisses & Wording)[];
  /** Says why any are left out. */
  note?: VNode;
}

export function useWorded(questions: ItemMisses[], decks: DeckListing[]): Worded {
  const { state, output: wording, replace } = useJob<Map<string, Wording>>();
  const deckIds = decks.map(({ id }) => id).filter((id) => questions.some(({ item }) => isFrom(id, item)));
  const load = (): void => replace(() => loadWording(deckIds));
  // The decks are listed afresh whenever the class is read.
  useLayoutEffect(load, [decks]);

  const worded = questions.flatMap((asked) => {
    const words = wording?.get(asked.item);
    return words ? { ...asked, ...words } : [];
  });
  if (state === 'failed') {
    const note = (
      <>
        <p role="alert">{t('questions.failed')}</p>
        <Button class="unprinted" onClick={load}>
          {t('questions.again')}
        </Button>
      </>
    );
    return { worded, note };
  }
  const count = wording && state === 'idle' ? questions.length - worded.length : 0;
  return { worded, note: count > 0 ? <small>{t('questions.elsewhere', { count })}</small> : undefined };
}
