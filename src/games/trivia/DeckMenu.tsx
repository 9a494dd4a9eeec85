import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { DeckListing } from '../../decks/decks.ts';
import { formatNumber } from '../../i18n/format.ts';
import { useShortcuts } from '../../ui/input/shortcuts.ts';
import { Chips } from '../../ui/Chips.tsx';
import { DeckPicture } from './DeckPicture.tsx';
import { t } from './text.ts';

/** Digits typed closer together than this make one number, where there is a deck with that number. */
const SAME_NUMBER_MS = 900;

interface DeckMenuProps {
  decks: DeckListing[];
  value: string;
  onChange: (deckId: string) => void;
  onError: (message: string) => void;
}

/** The decks, numbered. A tap or a number chooses one. */
export function DeckMenu({ decks, value, onChange, onError }: DeckMenuProps): VNode {
  const menu = useRef<HTMLDivElement>(null);
  const typed = useRef({ digits: '', at: 0 });

  useShortcuts((key) => {
    if (!/^\d$/.test(key)) return;
    const at = performance.now();
    const longer = at - typed.current.at < SAME_NUMBER_MS ? typed.current.digits + key : key;
    const digits = Number(longer) <= decks.length ? longer : key;
    typed.current = { digits, at };
    const index = Number(digits) - 1;
    const deck = decks[index];
    if (!deck) return onError(t('setup.noSuchDeck', { typed: Number(digits), decks: decks.length }));
    onChange(deck.id);
    // The focus brings it into view, and Enter then starts the round.
    menu.current?.querySelectorAll('input')[index]?.focus();
  });

  const chips = decks.map(({ id, category, size, cover }, index) => ({
    value: id,
    label: category,
    note: t('setup.deckSize', { count: size }),
    picture: (
      <>
        <DeckPicture id={id} cover={cover} />
        <kbd>{formatNumber(index + 1)}</kbd>
      </>
    ),
  }));
  return (
    <div ref={menu} class="trivia-decks">
      <Chips legend={t('setup.decks')} hide="legend" chips={chips} value={value} onChange={onChange} />
    </div>
  );
}
