import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useObservable } from '../lib/observable.ts';
import { changeProfile } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { Button } from '../ui/Button.tsx';
import { playIcon } from '../ui/icons.ts';
import { Card } from '../ui/Page.tsx';
import { Picture } from '../ui/Picture.tsx';
import { AddCard } from './AddCard.tsx';
import { DeckRow } from './DeckRow.tsx';
import pictures from './decks.pictures.json';
import type { DeckListing } from './decks.ts';
import { refused } from './imports.ts';
import { Refusals } from './Refusals.tsx';
import { lastSavedId } from './store.ts';
import { text } from './text.ts';
import { Unfinished } from './Unfinished.tsx';

/** Opens Trivia with this deck chosen. */
async function play(player: Profile, deckId: string): Promise<void> {
  await changeProfile(player.id, ({ choices }) => ({
    choices: { ...choices, trivia: { ...Object(choices.trivia), deckId } },
  }));
  location.assign('#/trivia');
}

export function Shelf({ player, decks }: { player: Profile; decks: DeckListing[] }): VNode {
  const savedId = useObservable(lastSavedId);
  const saved = decks.find(({ id }) => id === savedId);

  const refusals = useObservable(refused);

  // News is at the top, and the buttons that caused it may be far below.
  useLayoutEffect(() => scrollTo(0, 0), []);
  useLayoutEffect(() => {
    if (refusals.length > 0) scrollTo(0, 0);
  }, [refusals]);
  useLayoutEffect(() => () => lastSavedId.set(null), []);

  const group = (title: string, members: DeckListing[]): VNode | false =>
    members.length > 0 && (
      <Card title={title}>
        <ul class="decks-list">
          {members.map((listing) => (
            <DeckRow
              key={listing.id}
              listing={listing}
              decks={decks}
              onPlay={() => void play(player, listing.id)}
            />
          ))}
        </ul>
      </Card>
    );

  return (
    <>
      <div class="stack">
        {saved && <Ready deck={saved} onPlay={() => void play(player, saved.id)} />}
        <Unfinished />
        <Refusals />
        <AddCard />
      </div>
      <div class="stack">
        {group(
          text.yours,
          decks.filter(({ isBuiltIn }) => !isBuiltIn),
        )}
        {group(
          text.builtIn,
          decks.filter(({ isBuiltIn }) => isBuiltIn),
        )}
        <Button icon={playIcon} href="#/trivia">
          {text.toTrivia}
        </Button>
      </div>
    </>
  );
}

function Ready({ deck, onPlay }: { deck: DeckListing; onPlay: () => void }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <section class="card decks-tinted">
      <div class="decks-opening">
        <Picture src={pictures.deck} />
        <h2 ref={heading} tabIndex={-1}>
          {text.ready(deck.category, deck.size)}
        </h2>
      </div>
      <Button kind="primary" icon={playIcon} onClick={onPlay}>
        {text.playInTrivia}
      </Button>
    </section>
  );
}
